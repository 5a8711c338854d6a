package dev.granita.natives.trace;

import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import dev.granita.thread.Carrier;
import dev.granita.thread.StackFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The frames of a stack trace, the newest first. It is the peer of a {@code Throwable}. */
final class Backtrace implements Predicate<StackFrame> {
  static final int MAX_DEPTH = 1024;

  private final List<StackFrame> frames = new ArrayList<>();

  /** The throwable's class, for as long as the frames seen are those that make the throwable. */
  private @Nullable InstanceClass underConstruction;

  private boolean sawConstructor;
  private boolean startsInHiddenFrame;

  private Backtrace(@Nullable InstanceClass underConstruction) {
    this.underConstruction = underConstruction;
  }

  /** The current thread's stack, from where it makes a throwable of the given class. */
  static Backtrace ofThrowable(InstanceClass type) {
    Backtrace trace = new Backtrace(type);
    Carrier.current().callRecords.walk(trace);
    return trace;
  }

  List<StackFrame> frames() {
    return frames;
  }

  /** The frame that made the throwable, unless the trace leaves it out. */
  @Nullable StackFrame origin() {
    return startsInHiddenFrame || frames.isEmpty() ? null : frames.getFirst();
  }

  @Override
  public boolean test(StackFrame frame) {
    GuestMethod method = frame.method();
    if (underConstruction != null && underConstruction.isSubtypeOf(method.owner())) {
      sawConstructor |= method.isConstructor();
      if (sawConstructor ? method.isConstructor() : method.name().equals("fillInStackTrace")) {
        return true;
      }
    }
    underConstruction = null;
    startsInHiddenFrame |= frames.isEmpty() && method.isHidden();
    if (!method.isHidden()) {
      frames.add(frame);
    }
    return frames.size() < MAX_DEPTH;
  }
}
