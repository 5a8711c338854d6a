package dev.granita.os;

import com.oracle.truffle.api.TruffleSafepoint;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * Reads a host stream without holding up safepoints. Nothing can wake a thread that is blocked in
 * {@code System.in}, so a read that may block runs on a thread of its own, and the guest waits for
 * that. If the wait is cancelled, the bytes go to the next read.
 */
final class CancellableInput {
  private static final long PATIENCE_MILLIS = 100;

  /** The streams that a thread is blocked on. It may hold their lock, and outlive its context. */
  private static final Queue<InputStream> BLOCKED = new ConcurrentLinkedQueue<>();

  private final InputStream stream;
  private ByteBuffer unread = ByteBuffer.allocate(0);
  private @Nullable FutureTask<ByteBuffer> pending;
  private @Nullable Thread reader;

  CancellableInput(InputStream stream) {
    this.stream = stream;
  }

  /** Reads at least one byte and at most {@code most}, or gives 0 at the end. */
  int read(ByteBuffer into, int most) throws ErrnoException {
    if (most == 0) {
      return 0;
    }
    while (true) {
      FutureTask<ByteBuffer> awaited;
      synchronized (this) {
        if (pending == null && available() == 0) {
          BLOCKED.add(stream);
          pending =
              new FutureTask<>(
                  () -> {
                    try {
                      return fetch(most);
                    } finally {
                      BLOCKED.remove(stream);
                    }
                  });
          reader = Thread.ofPlatform().daemon().name("granita-input").start(pending);
        }
        awaited = pending;
        if (awaited == null || awaited.isDone()) {
          return deliver(into, most);
        }
      }
      TruffleSafepoint.setBlockedThreadInterruptible(null, CancellableInput::await, awaited);
    }
  }

  synchronized int available() {
    if (pending != null) {
      return pending.state() == FutureTask.State.SUCCESS ? pending.resultNow().remaining() : 0;
    }
    try {
      return unread.hasRemaining() || BLOCKED.contains(stream)
          ? unread.remaining()
          : stream.available();
    } catch (IOException e) {
      // A channel on a pipe cannot tell. If the stream is really broken, the next read says so.
      return 0;
    }
  }

  /** Ends a read that nobody will take, if an interrupt can. */
  synchronized void abandon() {
    if (reader != null) {
      reader.interrupt();
      try {
        reader.join(PATIENCE_MILLIS);
      } catch (InterruptedException _) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private int deliver(ByteBuffer into, int most) throws ErrnoException {
    FutureTask<ByteBuffer> done = pending;
    pending = null;
    if (done == null) {
      unread = unread.hasRemaining() ? unread : fetch(most);
    } else if (done.state() == FutureTask.State.SUCCESS) {
      unread = done.resultNow();
    } else {
      throw done.exceptionNow() instanceof ErrnoException e ? e : new ErrnoException(Errno.EIO);
    }
    int count = Math.min(most, unread.remaining());
    into.put(unread.slice(unread.position(), count));
    unread.position(unread.position() + count);
    return count;
  }

  private ByteBuffer fetch(int most) throws ErrnoException {
    byte[] bytes = new byte[most];
    return ByteBuffer.wrap(bytes, 0, Math.max(0, HostCall.get(() -> stream.read(bytes))));
  }

  private static void await(FutureTask<ByteBuffer> read) throws InterruptedException {
    try {
      read.get();
    } catch (ExecutionException _) {
      // Whoever takes the result reports it.
    }
  }
}
