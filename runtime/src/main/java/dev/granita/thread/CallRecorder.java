package dev.granita.thread;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;

/**
 * Decides whether a call site leaves {@link CallRecords}. A record costs a call about a thousandth
 * of what a walk costs a stack trace, so a site records while at least that share of its calls end
 * up in one. The counts are racy, which does no harm.
 */
public final class CallRecorder {
  /** A call site. */
  public interface Site {
    CallRecorder recorder();

    /** Compiled code takes this for a constant, and so is thrown away. */
    void setRecorded(boolean recorded);
  }

  private static final int TRACES_THAT_PAY = 1024;
  private static final int CALLS_TO_JUDGE = TRACES_THAT_PAY * 1024;

  /** A site that started in vain waits this many times as long before it tries again. */
  private static final int BACK_OFF = 16;

  final Site site;
  final StackFrame location;
  private boolean isOn;
  private long tracesToStart = TRACES_THAT_PAY;
  private long traces;
  private int calls;

  public CallRecorder(Site site, StackFrame location) {
    this.site = site;
    this.location = location;
  }

  void countTrace() {
    if (++traces >= tracesToStart && !isOn) {
      turn(true);
    }
  }

  void countCall() {
    if (++calls >= CALLS_TO_JUDGE) {
      judge();
    }
  }

  @TruffleBoundary
  private void judge() {
    if (traces < TRACES_THAT_PAY && isOn) {
      tracesToStart *= BACK_OFF;
      turn(false);
    }
    traces = calls = 0;
  }

  private void turn(boolean on) {
    isOn = on;
    traces = calls = 0;
    site.setRecorded(on);
  }
}
