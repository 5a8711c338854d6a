package dev.granita.natives.net;

import dev.granita.model.GuestException;
import dev.granita.model.GuestObject;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.Network;
import dev.granita.os.Pollable;
import dev.granita.os.SocketSetting;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

/** What {@code Net} asks about the system. The answers are Linux's, except for multicast groups. */
@Natives("sun/nio/ch/Net")
@SuppressWarnings("DoNotCallSuggester") // Some calls can only fail here.
final class NetFeatureNatives {
  private final Network network;
  private final Addresses addresses;

  NetFeatureNatives(Jvm jvm) {
    network = jvm.os().network();
    addresses = new Addresses(jvm);
  }

  @Native
  boolean isIPv6Available0() {
    return addresses.usesIpv6();
  }

  @Native
  boolean isReusePortAvailable0() {
    return network.supports(SocketSetting.SO_REUSEPORT);
  }

  /** Only Windows has exclusive binds. */
  @Native
  static int isExclusiveBindAvailable() {
    return -1;
  }

  @Native
  static boolean shouldShutdownWriteBeforeClose0() {
    return false;
  }

  @Native
  static boolean shouldSetBothIPv4AndIPv6Options0() {
    return true;
  }

  @Native
  static boolean canIPv6SocketJoinIPv4Group0() {
    return true;
  }

  @Native
  static boolean canJoin6WithIPv4Group0() {
    return false;
  }

  @Native
  static boolean canUseIPv6OptionsWithIPv4LocalAddress0() {
    return true;
  }

  @Native
  static short pollinValue() {
    return Pollable.IN;
  }

  @Native
  static short polloutValue() {
    return Pollable.OUT;
  }

  @Native
  static short pollerrValue() {
    return Pollable.ERROR;
  }

  @Native
  static short pollhupValue() {
    return Pollable.HANG_UP;
  }

  @Native
  static short pollnvalValue() {
    return Pollable.INVALID;
  }

  @Native
  static short pollconnValue() {
    return Pollable.OUT;
  }

  @Native
  static int joinOrDrop4(boolean join, GuestObject fd, int group, int through, int source) {
    throw noMulticast();
  }

  @Native
  static int joinOrDrop6(
      boolean join, GuestObject fd, byte[] group, int index, byte @Nullable [] source) {
    throw noMulticast();
  }

  @Native
  static int getInterface4(GuestObject fd) {
    throw noMulticast();
  }

  @Native
  static void setInterface4(GuestObject fd, int through) {
    throw noMulticast();
  }

  @Native
  static int getInterface6(GuestObject fd) {
    throw noMulticast();
  }

  @Native
  static void setInterface6(GuestObject fd, int through) {
    throw noMulticast();
  }

  private static GuestException noMulticast() {
    return Throw.of("java/net/SocketException", "Multicast groups are not supported");
  }
}
