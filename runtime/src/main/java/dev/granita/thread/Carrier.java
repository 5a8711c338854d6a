package dev.granita.thread;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.model.Execution;
import dev.granita.model.GuestException;
import dev.granita.model.GuestObject;
import org.jspecify.annotations.Nullable;

/** A host thread of one context, and the guest thread that it runs. */
public final class Carrier extends Execution {
  /** Room to construct a {@code StackOverflowError}. */
  private static final int RESERVED_FRAMES = 200;

  public static final int NURSERY_CACHE_SIZE = 32;

  private final GuestThread thread;
  private final Throwables throwables;

  /** The guest's {@code Thread.scopedValueCache}. */
  public @Nullable Object scopedValueCache;

  /** The entries of the lock nursery that this carrier used last. */
  public final @Nullable Object[] nurseryCache = new Object[NURSERY_CACHE_SIZE];

  Carrier(GuestThread thread, Throwables throwables, int maxFrames) {
    this.thread = thread;
    this.throwables = throwables;
    this.framesLeft = maxFrames;
  }

  public static Carrier current() {
    return (Carrier) Execution.current();
  }

  public GuestThread thread() {
    return thread;
  }

  @Override
  protected GuestException newThrowable(
      String className, @Nullable String message, @Nullable GuestObject cause) {
    return throwables.create(className, message, cause);
  }

  @TruffleBoundary
  public GuestException stackOverflow() {
    framesLeft += RESERVED_FRAMES;
    try {
      return newThrowable("java/lang/StackOverflowError", null, null);
    } finally {
      framesLeft -= RESERVED_FRAMES;
    }
  }

  @Override
  @TruffleBoundary
  public GuestException exhausted(VirtualMachineError error) {
    return error instanceof OutOfMemoryError
        ? throwables.outOfMemory(error.getMessage())
        : stackOverflow();
  }
}
