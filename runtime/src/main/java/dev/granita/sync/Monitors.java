package dev.granita.sync;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.model.GuestObject;
import dev.granita.thread.Carrier;
import dev.granita.thread.GuestThread;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds an object's monitor, and makes it when the object is first locked. */
public final class Monitors {
  /** An array has no field for its monitor. Its hash and its equality are its identity's. */
  private final Map<Object, Monitor> ofArrays = new WeakHashMap<>();

  public Monitor of(Object object) {
    if (object instanceof GuestObject instance) {
      return (Monitor)
          (instance.lock() instanceof Monitor known ? known : instance.installLock(new Monitor()));
    }
    return ofArray(object);
  }

  @TruffleBoundary
  private synchronized Monitor ofArray(Object array) {
    return ofArrays.computeIfAbsent(array, _ -> new Monitor());
  }

  /** Runs {@code action} as a guest {@code synchronized} block would. */
  public <T extends @Nullable Object> T whileLocked(Object object, Supplier<T> action) {
    Monitor monitor = of(object);
    GuestThread current = Carrier.current().thread();
    monitor.enter(current);
    try {
      return action.get();
    } finally {
      if (monitor.isHeldBy(current)) {
        monitor.exit();
      }
    }
  }

  /** Marks the current thread terminated, and wakes the threads that join it. */
  public void announceDeath(GuestThread current) {
    Monitor monitor = of(current.object());
    monitor.enter(current);
    current.markTerminated();
    monitor.signal(current, true);
    monitor.exit();
  }
}
