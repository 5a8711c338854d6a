package dev.granita.natives.net;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.Network;
import dev.granita.os.Pollable;
import dev.granita.os.SocketSetting;
import dev.granita.vm.Jvm;

/** What {@code Net} asks about the system. The answers are Linux's. */
@Natives("sun/nio/ch/Net")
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
}
