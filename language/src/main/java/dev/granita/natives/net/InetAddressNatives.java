package dev.granita.natives.net;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;

@Natives("java/net/InetAddress")
final class InetAddressNatives {
  private final Addresses addresses;

  InetAddressNatives(Jvm jvm) {
    addresses = new Addresses(jvm);
  }

  /** On HotSpot, this caches JNI ids. */
  @Native
  static void init() {}

  /** The JDK needs one family even for address literals, which take no permission. */
  @Native
  static boolean isIPv4Available() {
    return true;
  }

  @Native
  boolean isIPv6Supported() {
    return addresses.usesIpv6();
  }
}
