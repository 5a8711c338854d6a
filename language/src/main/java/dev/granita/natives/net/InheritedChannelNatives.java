package dev.granita.natives.net;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import org.jspecify.annotations.Nullable;

@Natives("sun/nio/ch/InheritedChannel")
final class InheritedChannelNatives {
  private InheritedChannelNatives() {}

  /** To the guest, standard input is a pipe and never a socket. */
  @Native
  static @Nullable Object getChannel() {
    return null;
  }
}
