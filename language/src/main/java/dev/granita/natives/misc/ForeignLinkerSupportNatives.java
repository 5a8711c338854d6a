package dev.granita.natives.misc;

import dev.granita.model.GuestException;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import org.jspecify.annotations.Nullable;

/**
 * The guest cannot call native code. It gets a linker all the same, which knows the layouts of C
 * and refuses the rest: libraries with a fallback guard their look-ups, but not {@code
 * nativeLinker()}.
 */
@Natives({
  "jdk/internal/vm/ForeignLinkerSupport",
  "jdk/internal/foreign/SystemLookup",
  "jdk/internal/foreign/abi/AbstractLinker"
})
@SuppressWarnings("DoNotCallSuggester")
final class ForeignLinkerSupportNatives {
  private ForeignLinkerSupportNatives() {}

  @Native(leaf = true)
  static boolean isSupported0() {
    return true;
  }

  @Native
  static Object find(Object lookup, @Nullable Object name) {
    throw unsupported();
  }

  @Native
  static Object downcallHandle0(Object linker, @Nullable Object type, @Nullable Object options) {
    throw unsupported();
  }

  @Native
  static Object upcallStub(
      Object linker,
      @Nullable Object target,
      @Nullable Object type,
      @Nullable Object arena,
      @Nullable Object options) {
    throw unsupported();
  }

  private static GuestException unsupported() {
    return Throw.of("java/lang/UnsupportedOperationException", "foreign calls are not supported");
  }
}
