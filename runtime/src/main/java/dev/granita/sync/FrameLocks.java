package dev.granita.sync;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.thread.Carrier;
import dev.granita.thread.GuestThread;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The monitors that one call holds, for a method whose locking is not provably balanced. As in
 * HotSpot's interpreter, a call may exit only what it entered, in any order, and must exit it all.
 */
public final class FrameLocks {
  private final Monitors monitors;
  private final @Nullable Object outer;
  private final List<Object> held = new ArrayList<>(2);
  private final boolean isSynchronized;

  /** Whether {@code held} starts with the monitor that the call itself entered. */
  private boolean holdsOwn;

  private FrameLocks(Monitors monitors, @Nullable Object outer, @Nullable Object own) {
    this.monitors = monitors;
    this.outer = outer;
    isSynchronized = holdsOwn = own != null;
    if (own != null) {
      held.add(own);
    }
  }

  /** Starts a call. {@code own} is what a synchronized method has just locked. */
  @TruffleBoundary
  public static void open(Monitors monitors, GuestThread current, @Nullable Object own) {
    current.frameLocks = new FrameLocks(monitors, current.frameLocks, own);
  }

  /** Those of the thread's newest call that has any. */
  public static FrameLocks of(GuestThread current) {
    return (FrameLocks) Objects.requireNonNull(current.frameLocks);
  }

  @TruffleBoundary
  public void enter(Carrier carrier, Object object) {
    monitors.enter(carrier, object);
    held.add(object);
  }

  @TruffleBoundary
  public void exit(Carrier carrier, Object object) {
    for (int i = held.size() - 1; i >= 0; i--) {
      if (held.get(i) == object) {
        exitAt(carrier, i);
        return;
      }
    }
    throw Monitors.illegalState(null);
  }

  private void exitAt(Carrier carrier, int index) {
    holdsOwn &= index > 0;
    monitors.exit(carrier, held.remove(index));
  }

  /** Comes before a return instruction, whose handlers see what this throws. */
  @TruffleBoundary
  public void checkReturn(Carrier carrier) {
    if (!exitOwn(carrier) || !held.isEmpty()) {
      throw Monitors.illegalState(null);
    }
  }

  /** Ends a call that has passed {@link #checkReturn}. */
  public void close(GuestThread current) {
    current.frameLocks = outer;
  }

  /** Ends a call that throws. If its locking was not balanced, it throws that instead. */
  @TruffleBoundary
  public void unwind(Carrier carrier) {
    close(carrier.thread());
    boolean isBalanced = exitOwn(carrier) && held.isEmpty();
    while (!held.isEmpty()) {
      exitAt(carrier, held.size() - 1);
    }
    if (!isBalanced) {
      throw Monitors.illegalState(null);
    }
  }

  /** Returns false if this is a synchronized method whose monitor is gone. */
  private boolean exitOwn(Carrier carrier) {
    if (!holdsOwn) {
      return !isSynchronized;
    }
    exitAt(carrier, 0);
    return true;
  }
}
