package dev.granita.natives.nio;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;

/** The JDK signals a thread to wake it from a system call. This system has no such signals. */
@Natives("sun/nio/ch/NativeThread")
final class NativeThreadNatives {
  private NativeThreadNatives() {}

  /** On HotSpot, this installs the signal's handler. */
  @Native
  static void init() {}

  /** 0 is the JDK's token for a thread that needs no signal. */
  @Native
  static long current0() {
    return 0;
  }

  @Native
  static boolean supportPendingSignals0() {
    return false;
  }
}
