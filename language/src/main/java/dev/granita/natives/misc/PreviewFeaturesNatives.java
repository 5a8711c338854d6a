package dev.granita.natives.misc;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;

/** Preview features, which Granita does not enable. */
@Natives("jdk/internal/misc/PreviewFeatures")
final class PreviewFeaturesNatives {
  private PreviewFeaturesNatives() {}

  @Native(leaf = true)
  static boolean isPreviewEnabled() {
    return false;
  }
}
