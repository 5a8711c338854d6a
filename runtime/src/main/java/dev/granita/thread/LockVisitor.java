package dev.granita.thread;

import java.util.function.Predicate;

/** A visitor of frames that also wants to know which monitors they hold. */
public interface LockVisitor extends Predicate<StackFrame> {
  /** The frame that was shown last holds this object's monitor, if its thread does. */
  void mayHold(Object candidate);
}
