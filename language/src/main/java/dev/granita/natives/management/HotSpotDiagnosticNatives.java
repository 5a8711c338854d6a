package dev.granita.natives.management;

import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import org.jspecify.annotations.Nullable;

/** Granita has none of HotSpot's flags, so the JDK says of each that it does not exist. */
@Natives({"com/sun/management/internal/Flag", "com/sun/management/internal/HotSpotDiagnostic"})
final class HotSpotDiagnosticNatives {
  private HotSpotDiagnosticNatives() {}

  /** The C code caches JNI references. */
  @Native
  static void initialize() {}

  @Native
  static int getInternalFlagCount() {
    return 0;
  }

  @Native
  static int getFlags(@Nullable Object names, Object flags, int count) {
    return 0;
  }

  @Native
  @SuppressWarnings("DoNotCallSuggester")
  static void dumpHeap0(Object bean, String file, boolean liveOnly) {
    throw Throw.of("java/lang/UnsupportedOperationException", "heap dumps are not supported");
  }
}
