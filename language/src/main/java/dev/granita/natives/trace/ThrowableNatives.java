package dev.granita.natives.trace;

import dev.granita.model.AllocationMeter;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.PeeredObject;
import dev.granita.model.Slot;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;

@Natives("java/lang/Throwable")
final class ThrowableNatives {
  private static final int FRAME_BYTES = 28;

  private final AllocationMeter meter;
  private final Slot backtrace;
  private final Slot depth;

  ThrowableNatives(Jvm jvm) {
    meter = jvm.classes().allocationMeter();
    InstanceClass throwableClass = jvm.classes().bootClass("java/lang/Throwable");
    backtrace = throwableClass.slot("backtrace");
    depth = throwableClass.slot("depth");
  }

  /** No guest field may hold a host object, so {@code backtrace} is the throwable that has one. */
  @Native
  GuestObject fillInStackTrace(GuestObject throwable, int unused) {
    Backtrace trace = Backtrace.ofThrowable(throwable.guestClass());
    meter.charge(trace, (long) FRAME_BYTES * trace.frames().size());
    PeeredObject.setPeer(throwable, trace);
    backtrace.setObject(throwable, throwable);
    depth.setInt(throwable, trace.frames().size());
    return throwable;
  }
}
