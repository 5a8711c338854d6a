package dev.granita.thread;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.ThreadLocalAction;
import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.ExceptionType;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import dev.granita.memory.Access;
import dev.granita.model.GuestException;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What {@code Context.interrupt} does to one thread. The context lives on, so the guest's locks and
 * the JDK's queues must be left in order, which only guest code can do. So the thread is asked to
 * stop a few times, and has a moment after each: by {@code Thread.interrupt} if it is blocked, and
 * then by errors. After that, the unwinding passes all guest handlers.
 */
public final class Interruption {
  private static final Duration GRACE = Duration.ofMillis(150);

  /** A pool's worker takes one for its task, and one for itself. */
  private static final int MOST_ERRORS = 3;

  private final Env env;
  private int errors;
  private @Nullable AbstractTruffleException request;
  private @Nullable Thread timer;

  Interruption(Env env) {
    this.env = env;
  }

  /**
   * Runs code that would leave the JDK broken if it were cut short. Cancelling still reaches it.
   */
  public static void postponeDuring(Runnable action) {
    TruffleSafepoint safepoint = TruffleSafepoint.getCurrent();
    boolean wasAllowed = safepoint.setAllowSideEffects(false);
    try {
      action.run();
    } finally {
      safepoint.setAllowSideEffects(wasAllowed);
    }
  }

  static boolean isRequest(Throwable thrown) {
    try {
      return thrown instanceof AbstractTruffleException
          && !(thrown instanceof GuestException)
          && InteropLibrary.getUncached().getExceptionType(thrown) == ExceptionType.INTERRUPT;
    } catch (UnsupportedMessageException e) {
      throw CompilerDirectives.shouldNotReachHere(e);
    }
  }

  /** Whether the thread is stopping because the context was interrupted. */
  public boolean isUnderWay() {
    return request != null;
  }

  /** Interrupts a guest thread that {@code thrown} reached while it was blocked, or rethrows. */
  void wake(GuestThread blocked, AbstractTruffleException thrown) {
    if (isUnderWay()) {
      throw thrown;
    }
    beginGrace(thrown);
    blocked.setInterrupted(true);
  }

  /** Returns if the guest is to get an error in place of {@code thrown}, and rethrows if not. */
  void raise(AbstractTruffleException thrown) {
    if (errors == MOST_ERRORS) {
      throw thrown;
    }
    beginGrace(thrown);
    errors++;
  }

  private void beginGrace(AbstractTruffleException thrown) {
    if (!isRequest(thrown)) {
      throw thrown;
    }

    request = thrown;
    // Truffle would repeat the request at every safepoint.
    TruffleSafepoint.getCurrent().setAllowSideEffects(false);
    Thread[] subject = {Thread.currentThread()};
    Thread previous = timer;
    if (previous != null) {
      HostThreads.stop(previous);
    }
    timer = Thread.ofPlatform().daemon().name("granita-interrupt").start(() -> endGrace(subject));
  }

  private void endGrace(Thread[] subject) {
    try {
      Thread.sleep(GRACE);
    } catch (InterruptedException _) {
      return;
    }
    // The request is repeated here too, since the embedder may have tired of waiting.
    var _ = env.submitThreadLocal(subject, new EndOfGrace(false));
    var _ = env.submitThreadLocal(subject, new EndOfGrace(true));
  }

  private final class EndOfGrace extends ThreadLocalAction {
    private final Thread sender = Thread.currentThread();
    private final boolean repeatsRequest;

    EndOfGrace(boolean repeatsRequest) {
      super(repeatsRequest, false);
      this.repeatsRequest = repeatsRequest;
    }

    @Override
    protected void perform(Access access) {
      if (sender.equals(timer)) {
        TruffleSafepoint.getCurrent().setAllowSideEffects(true);
        if (repeatsRequest) {
          throw Objects.requireNonNull(request);
        }
      }
    }
  }

  /** Comes when the thread leaves the guest. Gives the request, whatever the guest made of it. */
  @TruffleBoundary
  AbstractTruffleException finish(GuestThread thread) {
    AbstractTruffleException finished = Objects.requireNonNull(request);
    HostThreads.stop(Objects.requireNonNull(timer));
    timer = null;
    request = null;
    errors = 0;
    thread.setInterrupted(false);
    TruffleSafepoint.getCurrent().setAllowSideEffects(true);
    return finished;
  }
}
