package dev.granita.natives.lang;

import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.sync.Monitors;
import dev.granita.thread.Carrier;
import dev.granita.thread.GuestThread;
import dev.granita.vm.Jvm;
import java.util.concurrent.TimeUnit;

/** Waiting on an object's monitor. */
@Natives("java/lang/Object")
final class ObjectNatives {

  private final Monitors monitors;

  ObjectNatives(Jvm jvm) {
    monitors = jvm.monitors();
  }

  @Native
  void wait0(Carrier carrier, Object object, long millis) {
    if (millis < 0) {
      throw Throw.illegalArgument("timeout value is negative");
    }
    long nanos = millis == 0 ? GuestThread.FOREVER : TimeUnit.MILLISECONDS.toNanos(millis);
    monitors.await(carrier, object, nanos);
  }

  @Native(name = "notify")
  void notifyOne(Carrier carrier, Object object) {
    monitors.signal(carrier, object, false);
  }

  @Native(name = "notifyAll")
  void notifyEvery(Carrier carrier, Object object) {
    monitors.signal(carrier, object, true);
  }
}
