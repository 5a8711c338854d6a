package dev.granita.thread;

import org.jspecify.annotations.Nullable;

/** The saved state of one call. It is resumed at most once. */
public final class FrozenFrame {
  /** Where the outcome of the call that the frame was waiting for goes. */
  public static final int OUTCOME = 1;

  /** Where the saved values start. */
  public static final int FIRST_VALUE = 2;

  private final ResumePoint point;
  private final @Nullable Object[] arguments;
  @Nullable FrozenFrame caller;

  /** What tools know of the call, if they were watching it. */
  public @Nullable Object activation;

  public FrozenFrame(ResumePoint point, @Nullable Object[] arguments) {
    this.point = point;
    this.arguments = arguments;
  }

  public ResumePoint point() {
    return point;
  }

  /** Room for the carrier and the outcome, then the values: thawing copies nothing. */
  public @Nullable Object[] arguments() {
    return arguments;
  }

  public @Nullable FrozenFrame caller() {
    return caller;
  }
}
