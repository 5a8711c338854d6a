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
  private final boolean isSynchronized;

  /** An exit leaves a gap. A synchronized method ends by exiting whatever is in the first place. */
  private final List<@Nullable Object> places = new ArrayList<>(2);

  private FrameLocks(Monitors monitors, @Nullable Object outer, @Nullable Object own) {
    this.monitors = monitors;
    this.outer = outer;
    this.isSynchronized = own != null;
    places.add(own);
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
    int place = lastPlaceOf(object) + 1;
    while (place < places.size() && places.get(place) != null) {
      place++;
    }
    if (place == places.size()) {
      places.add(object);
    } else {
      places.set(place, object);
    }
  }

  @TruffleBoundary
  public void exit(Carrier carrier, Object object) {
    int place = lastPlaceOf(object);
    if (place < 0) {
      throw Monitors.illegalState(null);
    }
    exitAt(carrier, place);
  }

  private int lastPlaceOf(Object object) {
    int place = places.size() - 1;
    while (place >= 0 && places.get(place) != object) {
      place--;
    }
    return place;
  }

  /** Returns whether the place held a monitor. */
  private boolean exitAt(Carrier carrier, int place) {
    Object object = places.set(place, null);
    if (object != null) {
      monitors.exit(carrier, object);
    }
    return object != null;
  }

  /** Comes before a return instruction, whose handlers see what this throws. */
  @TruffleBoundary
  public void checkReturn(Carrier carrier) {
    if (!leavesBalanced(carrier)) {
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
    if (!leavesBalanced(carrier)) {
      for (int place = 0; place < places.size(); place++) {
        exitAt(carrier, place);
      }
      throw Monitors.illegalState(null);
    }
  }

  /** Exits the monitor of a synchronized method, and says whether that was all that was held. */
  private boolean leavesBalanced(Carrier carrier) {
    return (!isSynchronized || exitAt(carrier, 0)) && places.stream().allMatch(Objects::isNull);
  }
}
