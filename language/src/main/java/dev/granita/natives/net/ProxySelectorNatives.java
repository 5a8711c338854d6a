package dev.granita.natives.net;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;

@Natives("sun/net/spi/DefaultProxySelector")
final class ProxySelectorNatives {
  private ProxySelectorNatives() {}

  /** There is no desktop whose proxy settings could be read. */
  @Native
  static boolean init() {
    return false;
  }
}
