package dev.granita.natives.io;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.OperatingSystem;
import dev.granita.vm.Jvm;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

@Natives("java/lang/ProcessEnvironment")
final class ProcessEnvironmentNatives {
  private final OperatingSystem os;

  ProcessEnvironmentNatives(Jvm jvm) {
    os = jvm.os();
  }

  /** A {@code byte[][]} of names and values, in turn. */
  @Native
  Object[] environ() {
    List<byte[]> strings = new ArrayList<>();
    for (Map.Entry<String, String> variable : os.environment().entrySet()) {
      strings.add(variable.getKey().getBytes(OperatingSystem.NAME_CHARSET));
      strings.add(variable.getValue().getBytes(OperatingSystem.NAME_CHARSET));
    }
    return strings.toArray(new byte[0][]);
  }
}
