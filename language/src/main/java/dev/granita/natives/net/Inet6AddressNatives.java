package dev.granita.natives.net;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;

@Natives("java/net/Inet6Address")
final class Inet6AddressNatives {
  private Inet6AddressNatives() {}

  /** On HotSpot, this caches JNI ids. */
  @Native
  static void init() {}
}
