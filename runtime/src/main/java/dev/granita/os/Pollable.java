package dev.granita.os;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A descriptor that is ready at some times and not at others: a socket, a pipe, a watch or an
 * epoll. It can be waited for, and it either blocks or fails with {@code EAGAIN}.
 */
public abstract class Pollable extends Descriptor {
  // The events of poll and epoll.
  public static final int IN = 0x1;
  public static final int OUT = 0x4;
  public static final int ERROR = 0x8;
  public static final int HANG_UP = 0x10;
  public static final int INVALID = 0x20;

  public static final long FOREVER = -1;

  /** Someone who waits for events. Both methods run under the lock. */
  interface Watcher {
    int events();

    /** The descriptor may have become ready, or has been closed. */
    void wake();
  }

  /** A try at a system call, which gives null if it would have to wait. */
  interface Attempt<T> {
    @Nullable T make() throws ErrnoException;
  }

  /** Also the lock for the readiness of every descriptor in the context. */
  final Polling polling;

  private final List<Watcher> watchers = new ArrayList<>();
  private volatile boolean blocking = true;
  private volatile boolean closed;

  Pollable(Polling polling) {
    this.polling = polling;
  }

  /** The events that hold now. The caller has the lock. */
  abstract int readiness();

  /** Called under the lock when {@link #watchedEvents} may have changed. */
  void watchersChanged() {}

  /** Called under the lock when a thread begins to wait. */
  Sleeper newSleeper(int events, long timeoutMillis) {
    return new Sleeper(events, timeoutMillis);
  }

  public final void setBlocking(boolean value) {
    blocking = value;
  }

  /** {@code poll}: gives the events that hold, or 0 once the time is up. */
  public final int poll(int events, long timeoutMillis) throws ErrnoException {
    return await(events, timeoutMillis, () -> readyAmong(events));
  }

  @Override
  public FileStatus status() {
    return FileStatus.emulated(FileStatus.FIFO | 0600, 0);
  }

  /** Threads that wait for this descriptor get {@code EINTR}. */
  @Override
  void close() throws ErrnoException {
    synchronized (polling) {
      closed = true;
      wakeWatchers();
    }
  }

  final boolean isBlocking() {
    return blocking;
  }

  final boolean isClosed() {
    return closed;
  }

  /** Errors and hang-ups are reported whether or not they were asked for. */
  final int readyAmong(int events) {
    return readiness() & (events | ERROR | HANG_UP);
  }

  final void watch(Watcher watcher) {
    watchers.add(watcher);
    watchersChanged();
  }

  final void unwatch(Watcher watcher) {
    watchers.remove(watcher);
    watchersChanged();
  }

  final boolean hasWatchers() {
    return !watchers.isEmpty();
  }

  final int watchedEvents() {
    int events = 0;
    for (Watcher watcher : watchers) {
      events |= watcher.events();
    }
    return events;
  }

  final void wakeWatchers() {
    List.copyOf(watchers).forEach(Watcher::wake);
  }

  /** Tries a call, and if this descriptor blocks, tries again whenever the event holds. */
  final <T> T whenReady(int event, Attempt<T> attempt) throws ErrnoException {
    while (true) {
      T result = attempt.make();
      if (result != null) {
        return result;
      }
      if (!blocking) {
        throw new ErrnoException(Errno.EAGAIN);
      }
      poll(event, FOREVER);
    }
  }

  /**
   * Writes {@code total} bytes, in attempts that each give a count. As on Linux, a failure after
   * the first byte only makes the result short.
   */
  final long writeInParts(long total, Attempt<Long> part) throws ErrnoException {
    long done = 0;
    try {
      while (done < total) {
        done += whenReady(OUT, part);
      }
    } catch (ErrnoException e) {
      if (done == 0) {
        throw e;
      }
    }
    return done;
  }

  static long remaining(ByteBuffer[] buffers) {
    long total = 0;
    for (ByteBuffer buffer : buffers) {
      total += buffer.remaining();
    }
    return total;
  }

  /** Copies as much as fits, and gives the count. */
  static int move(ByteBuffer from, ByteBuffer into) {
    int count = Math.min(from.remaining(), into.remaining());
    into.put(from.slice(from.position(), count));
    from.position(from.position() + count);
    return count;
  }

  /** Waits for {@code result}, which runs under the lock, to give something other than 0. */
  final int await(int events, long timeoutMillis, IntSupplier result) throws ErrnoException {
    Sleeper sleeper;
    synchronized (polling) {
      sleeper = newSleeper(events, timeoutMillis);
      watch(sleeper);
    }
    polling.enter(sleeper);
    try {
      while (true) {
        synchronized (polling) {
          if (closed || sleeper.isSignalled()) {
            throw new ErrnoException(Errno.EINTR);
          }
          sleeper.refresh(polling.host());
          int value = result.getAsInt();
          if (value != 0 || sleeper.isTimeUp()) {
            return value;
          }
        }
        sleeper.sleep();
      }
    } finally {
      polling.leave();
      synchronized (polling) {
        unwatch(sleeper);
      }
    }
  }
}
