package dev.granita.os;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.CancelledKeyException;
import java.nio.channels.ClosedSelectorException;
import java.nio.channels.SelectionKey;
import java.util.concurrent.TimeUnit;

/**
 * A thread that waits for one socket in that socket's own host selector. The system wakes it
 * directly, which saves the two thread switches of going through the {@link HostSelector}.
 */
final class DirectSleeper extends Sleeper {
  private final Socket socket;
  private final SelectionKey key;
  private final Thread thread = Thread.currentThread();
  private boolean hasAsked;

  DirectSleeper(Socket socket, SelectionKey key, int events, long timeoutMillis) {
    super(events, timeoutMillis);
    this.socket = socket;
    this.key = key;
  }

  /** Nobody else needs to ask the host for this thread. */
  @Override
  public int events() {
    return 0;
  }

  @Override
  public void wake() {
    if (!thread.equals(Thread.currentThread())) {
      key.selector().wakeup();
    }
  }

  @Override
  void refresh(HostSelector host) {}

  @Override
  boolean isTimeUp() {
    return hasAsked && super.isTimeUp();
  }

  @Override
  void block(long nanos) throws InterruptedException {
    try {
      key.interestOps(socket.operationsFor(super.events()));
      // A selector takes 0 for no limit.
      long millis = Math.max(1, Math.ceilDiv(nanos, TimeUnit.MILLISECONDS.toNanos(1)));
      if (key.selector().select(_ -> {}, millis) > 0) {
        synchronized (socket.polling) {
          socket.selected(key.readyOps());
        }
      }
      hasAsked = true;
    } catch (ClosedSelectorException | CancelledKeyException _) {
      // The socket is closed, as the caller will find.
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
  }
}
