package dev.granita.thread;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import dev.granita.model.Execution;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Spares one carrier the walk of its stack where exceptions are frequent. Call sites that keep
 * showing up in stack traces record their calls, and all others pay nothing. The records give the
 * newest frames. Those beneath them cannot change while the oldest recorded caller runs, so one
 * walk serves for all its traces.
 */
public final class CallRecords {
  private @Nullable CallRecord newest;

  /** The arguments of the frame that {@link #beneath} lies beneath. */
  private WeakReference<@Nullable Object> base = new WeakReference<>(null);

  /** Weak too, since a frame keeps its class alive. */
  private WeakReference<@Nullable List<StackFrame>> beneath = new WeakReference<>(null);

  CallRecords() {}

  /** Records a call, and returns what {@link #end} needs. */
  public @Nullable CallRecord begin(
      CallRecorder recorder, @Nullable Object[] caller, @Nullable Object[] callee) {
    recorder.countCall();
    CallRecord outer = newest;
    newest = new CallRecord(recorder, caller, callee, outer);
    return outer;
  }

  public void end(@Nullable CallRecord outer) {
    newest = outer;
  }

  /**
   * As {@link GuestStack#walk(Predicate)} for a native that asks, except that its own frame and
   * hidden ones may be left out.
   */
  @TruffleBoundary
  public void walk(Predicate<StackFrame> visitor) {
    Node top = Execution.current().site;
    CallRecord first = newest;
    if (first == null
        || first.recorder().site != NodeUtil.findParent(top, CallRecorder.Site.class)) {
      new Survey(visitor, 0).run();
      return;
    }
    CallRecord last = first;
    int count = 1;
    for (CallRecord next = first.neighbour(); next != null; next = next.neighbour()) {
      last = next;
      count++;
    }
    List<StackFrame> rest = base.refersTo(last.caller()) ? beneath.get() : null;
    if (rest == null) {
      Survey survey = new Survey(visitor, count);
      if (survey.run()) {
        base = new WeakReference<>(last.caller());
        beneath = new WeakReference<>(survey.rest);
      }
      return;
    }
    for (CallRecord record = first; record != null; record = record.neighbour()) {
      record.recorder().countTrace();
      if (!visitor.test(record.recorder().location)) {
        return;
      }
    }
    for (StackFrame frame : rest) {
      if (!visitor.test(frame)) {
        return;
      }
    }
  }

  /** A real walk, which also learns the call sites, and the frames beneath the recorded ones. */
  static final class Survey implements Predicate<StackFrame> {
    private final Predicate<StackFrame> visitor;
    private final int recorded;
    private final List<CallRecorder.Site> sites = new ArrayList<>();
    private final List<StackFrame> rest = new ArrayList<>();
    private boolean isBeneath;
    private boolean isWhole = true;

    Survey(Predicate<StackFrame> visitor, int recorded) {
      this.visitor = visitor;
      this.recorded = recorded;
    }

    /** Returns whether the walk reached the end of the stack. */
    boolean run() {
      GuestStack.walk(this);
      for (CallRecorder.Site site : sites) {
        site.recorder().countTrace();
      }
      return isWhole && isBeneath;
    }

    /** Comes before the frame that the site is in. */
    void passes(CallRecorder.Site site) {
      sites.add(site);
    }

    @Override
    public boolean test(StackFrame frame) {
      if (isBeneath) {
        rest.add(frame);
      }
      isBeneath = recorded > 0 && sites.size() >= recorded;
      isWhole = visitor.test(frame);
      return isWhole;
    }
  }
}
