package dev.granita.natives.misc;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import org.jspecify.annotations.Nullable;

/** Class data sharing, as on HotSpot with {@code -Xshare:off}: no archive is used or written. */
@Natives("jdk/internal/misc/CDS")
final class CdsNatives {
  private CdsNatives() {}

  @Native(leaf = true)
  static int getCDSConfigStatus() {
    return 0;
  }

  /** The class finds its archived fields still null, and computes them. */
  @Native(leaf = true)
  static void initializeFromArchive(@Nullable Object type) {}

  /** 0 tells the JDK to pick a seed of its own. */
  @Native(leaf = true)
  static long getRandomSeedForDumping() {
    return 0;
  }
}
