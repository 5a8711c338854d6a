package dev.granita.natives.lang;

import dev.granita.model.Allocation;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The system properties, for the JDK to boot with. */
@Natives("jdk/internal/util/SystemProps$Raw")
final class SystemPropsNatives {

  private final Jvm jvm;
  private final VmProperties source;

  SystemPropsNatives(Jvm jvm) {
    this.jvm = jvm;
    source = new VmProperties(jvm);
  }

  @Native
  @Nullable Object[] platformProperties() {
    @Nullable Object[] values = newStrings(VmProperties.PLATFORM_KEYS.size());
    for (int i = 0; i < values.length; i++) {
      String value = source.ofPlatform(VmProperties.PLATFORM_KEYS.get(i));
      values[i] = value == null ? null : jvm.strings().toGuest(value);
    }
    return values;
  }

  /** Keys and values in turn. */
  @Native
  @Nullable Object[] vmProperties() {
    Map<String, String> properties = source.ofVm();
    @Nullable Object[] pairs = newStrings(2 * properties.size());
    int next = 0;
    for (Map.Entry<String, String> property : properties.entrySet()) {
      pairs[next++] = jvm.strings().toGuest(property.getKey());
      pairs[next++] = jvm.strings().toGuest(property.getValue());
    }
    return pairs;
  }

  private @Nullable Object[] newStrings(int length) {
    return Allocation.newArray(jvm.classes().bootClass("java/lang/String"), length);
  }
}
