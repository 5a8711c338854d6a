package dev.granita.natives.net;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;

@Natives("java/net/Inet4Address")
final class Inet4AddressNatives {
  private Inet4AddressNatives() {}

  /** On HotSpot, this caches JNI ids. */
  @Native
  static void init() {}
}
