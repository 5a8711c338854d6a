package dev.granita.natives.lang;

import dev.granita.model.InstanceClass;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

/** The standard streams and the clocks. */
@Natives("java/lang/System")
final class SystemNatives {

  private final InstanceClass system;

  SystemNatives(Jvm jvm) {
    system = jvm.classes().bootClass("java/lang/System");
  }

  @Native
  void setIn0(@Nullable Object stream) {
    system.slot("in").setObject(null, stream);
  }

  @Native
  void setOut0(@Nullable Object stream) {
    system.slot("out").setObject(null, stream);
  }

  @Native
  void setErr0(@Nullable Object stream) {
    system.slot("err").setObject(null, stream);
  }

  @Native(leaf = true)
  static long nanoTime() {
    return System.nanoTime();
  }

  @Native(leaf = true)
  static long currentTimeMillis() {
    return System.currentTimeMillis();
  }

  @Native
  static String mapLibraryName(String name) {
    return "lib" + name + ".so";
  }
}
