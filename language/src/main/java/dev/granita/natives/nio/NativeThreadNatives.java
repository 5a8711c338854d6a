package dev.granita.natives.nio;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.Polling;
import dev.granita.vm.Jvm;

/** The JDK signals a thread to wake it from a system call on a channel that is being closed. */
@Natives("sun/nio/ch/NativeThread")
final class NativeThreadNatives {
  private final Polling polling;

  NativeThreadNatives(Jvm jvm) {
    polling = jvm.os().polling();
  }

  /** On HotSpot, this installs the signal's handler. */
  @Native
  static void init() {}

  @Native
  static long current0() {
    return Polling.currentThread();
  }

  @Native
  void signal0(long thread) {
    polling.signal(thread);
  }

  @Native
  static boolean supportPendingSignals0() {
    return false;
  }
}
