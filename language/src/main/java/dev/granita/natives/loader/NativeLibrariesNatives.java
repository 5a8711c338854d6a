package dev.granita.natives.loader;

import dev.granita.model.GuestException;
import dev.granita.model.GuestObject;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The JDK's own libraries count as linked into the VM. No other library can be loaded. */
@Natives("jdk/internal/loader/NativeLibraries")
final class NativeLibrariesNatives {
  private static final List<String> BUILT_IN =
      List.of(
          "java",
          "nio",
          "net",
          "zip",
          "jimage",
          "management",
          "management_ext",
          "extnet",
          "prefs",
          "rmi",
          "jaas");

  private NativeLibrariesNatives() {}

  @Native
  static @Nullable String findBuiltinLib(String fileName) {
    for (String name : BUILT_IN) {
      if (System.mapLibraryName(name).equals(fileName)) {
        return name;
      }
    }
    return null;
  }

  @Native
  static boolean load(GuestObject library, String name, boolean isBuiltIn, boolean throwOnFailure) {
    if (!isBuiltIn && throwOnFailure) {
      throw unsupported(name);
    }
    return isBuiltIn;
  }

  /** A built-in library holds nothing to release. */
  @Native
  static void unload(@Nullable Object name, boolean isBuiltIn, long handle) {}

  private static GuestException unsupported(String name) {
    String what = name.endsWith("/libawt.so") ? "AWT is" : "JNI libraries are";
    return Throw.of(
        "java/lang/UnsatisfiedLinkError", "Can't load " + name + ": " + what + " not supported");
  }
}
