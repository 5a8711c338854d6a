package dev.granita.natives.reflect;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import org.jspecify.annotations.Nullable;

@Natives("jdk/internal/reflect/MethodHandleAccessorFactory")
final class AccessorFactoryNatives {
  private AccessorFactoryNatives() {}

  /** A direct call spares a program the classes that a method handle would generate. */
  @Native(leaf = true)
  static boolean useNativeAccessor(@Nullable Object executable) {
    return true;
  }
}
