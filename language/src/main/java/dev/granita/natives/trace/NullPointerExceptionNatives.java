package dev.granita.natives.trace;

import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import org.jspecify.annotations.Nullable;

@Natives("java/lang/NullPointerException")
final class NullPointerExceptionNatives {
  private NullPointerExceptionNatives() {}

  /** As on HotSpot with {@code -XX:-ShowCodeDetailsInExceptionMessages}. */
  @Native(leaf = true)
  static @Nullable Object getExtendedNPEMessage(GuestObject exception) {
    return null;
  }
}
