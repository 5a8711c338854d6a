package dev.granita.natives.trace;

import dev.granita.sync.Monitors;
import dev.granita.thread.Carrier;
import dev.granita.thread.GuestThread;
import dev.granita.thread.LockVisitor;
import dev.granita.thread.StackFrame;
import dev.granita.thread.ThreadStatus;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thread at one moment: its frames, the monitors that they hold, and what it waits for. */
public final class ThreadDump implements LockVisitor {
  /** A monitor, and the index of the frame that entered it. */
  public record HeldMonitor(Object object, int depth) {}

  private final Monitors monitors;
  private final GuestThread thread;
  private final int maxDepth;
  private final List<StackFrame> frames = new ArrayList<>();
  private final List<HeldMonitor> held = new ArrayList<>();
  private final ThreadStatus status;
  private final @Nullable Object awaitedMonitor;
  private @Nullable GuestThread carried;
  private int depth;

  ThreadDump(Monitors monitors, GuestThread thread, int maxDepth) {
    this.monitors = monitors;
    this.thread = thread;
    this.maxDepth = maxDepth;
    this.status = thread.status();
    this.awaitedMonitor = Monitors.awaitedBy(thread);
  }

  @Override
  public boolean test(StackFrame frame) {
    if (!frame.method().isHidden() && ++depth <= maxDepth) {
      frames.add(frame);
    }
    return depth <= maxDepth;
  }

  @Override
  public void mayHold(Object candidate) {
    // Guest objects and arrays are equal only to themselves.
    HeldMonitor monitor = new HeldMonitor(candidate, depth - 1);
    if (depth <= maxDepth
        && !held.contains(monitor)
        && monitors.ownerOf(Carrier.current(), candidate) == thread) {
      held.add(monitor);
    }
  }

  public List<StackFrame> frames() {
    return frames;
  }

  public List<HeldMonitor> heldMonitors() {
    return held;
  }

  /** As on HotSpot, a carrier counts as waiting for the virtual thread that it runs. */
  public ThreadStatus status() {
    return carried == null ? status : ThreadStatus.WAITING;
  }

  /** The virtual thread that is mounted on this one. */
  public @Nullable GuestThread carried() {
    return carried;
  }

  void setCarried(GuestThread virtual) {
    carried = virtual;
  }

  /** The object whose monitor the thread is blocked on or waits on. */
  public @Nullable Object awaitedMonitor() {
    return awaitedMonitor;
  }
}
