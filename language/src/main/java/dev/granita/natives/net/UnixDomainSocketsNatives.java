package dev.granita.natives.net;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;

@Natives("sun/nio/ch/UnixDomainSockets")
final class UnixDomainSocketsNatives {
  private UnixDomainSocketsNatives() {}

  /** Without these sockets, the JDK throws {@code UnsupportedOperationException} for them. */
  @Native
  static boolean init() {
    return false;
  }
}
