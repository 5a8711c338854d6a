package dev.granita.natives.misc;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;

/** Tells the JDK about {@code --enable-preview}. */
@Natives("jdk/internal/misc/PreviewFeatures")
final class PreviewFeaturesNatives {
  private final boolean isEnabled;

  PreviewFeaturesNatives(Jvm jvm) {
    isEnabled = jvm.settings().flags().preview();
  }

  @Native
  boolean isPreviewEnabled() {
    return isEnabled;
  }
}
