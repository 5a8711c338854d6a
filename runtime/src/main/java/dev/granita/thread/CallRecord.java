package dev.granita.thread;

import org.jspecify.annotations.Nullable;

/**
 * A call in progress. The array of a frame's arguments stands for the frame, so two records are
 * neighbours on the stack if the callee of one is the caller of the other.
 */
@SuppressWarnings("ArrayRecordComponent")
public record CallRecord(
    CallRecorder recorder,
    @Nullable Object[] caller,
    @Nullable Object[] callee,
    @Nullable CallRecord outer) {

  /** The call that made this one's caller, if that was recorded too. */
  @Nullable CallRecord neighbour() {
    return outer != null && outer.callee == caller ? outer : null;
  }
}
