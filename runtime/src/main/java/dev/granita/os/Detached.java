package dev.granita.os;

import com.oracle.truffle.api.TruffleSafepoint;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

/**
 * Makes a host call that nothing can wake, on a thread of its own. The guest waits for that thread,
 * where cancelling reaches it.
 */
final class Detached {
  private Detached() {}

  static <T> T call(String threadName, Callable<T> request) throws IOException {
    FutureTask<T> answer = new FutureTask<>(request);
    Thread thread = Thread.ofPlatform().daemon().name(threadName).start(answer);
    TruffleSafepoint.setBlockedThreadInterruptible(null, Thread::join, thread);
    if (answer.state() == FutureTask.State.SUCCESS) {
      return answer.resultNow();
    }
    Throwable failure = answer.exceptionNow();
    throw failure instanceof IOException e ? e : new IOException(failure.getMessage(), failure);
  }
}
