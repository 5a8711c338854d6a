package dev.granita.os;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedSelectorException;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Learns from the host which sockets are ready. Each watched socket is in two host selectors with
 * the same interests. A thread sleeps in one, only to notice that something happened. The other is
 * asked without waiting, by that thread or any other, so that a poll with no timeout is exact.
 *
 * <p>Nothing is opened before the first socket. Callers hold the lock, except to start and close.
 */
final class HostSelector {
  private record Running(Selector asked, Selector sleptIn, Thread thread) {}

  /** Each takes two of the host's descriptors. */
  private static final int MOST_OWN_SELECTORS = 64;

  private final Polling lock;
  private int ownSelectors;
  private @Nullable Running running;

  HostSelector(Polling lock) {
    this.lock = lock;
  }

  /** Comes before each new socket, where a lack of host descriptors can be reported. */
  void ensureStarted() throws IOException {
    synchronized (lock) {
      if (running != null) {
        return;
      }
      Selector sleptIn = Selector.open();
      Thread thread =
          Thread.ofPlatform().daemon().name("granita-selector").unstarted(() -> run(sleptIn));
      try {
        running = new Running(Selector.open(), sleptIn, thread);
      } catch (IOException e) {
        sleptIn.close();
        throw e;
      }
      thread.start();
    }
  }

  /**
   * Has {@link Socket#selected} called when one of the {@code SelectionKey} operations is ready.
   */
  void setInterest(Socket socket, SelectableChannel channel, int operations) {
    try {
      Running selectors = Objects.requireNonNull(running);
      SelectionKey key = channel.keyFor(selectors.asked);
      int before = key == null ? 0 : key.interestOps();
      channel.register(selectors.asked, operations, socket);
      channel.register(selectors.sleptIn, operations);
      if ((operations & ~before) != 0) {
        selectors.sleptIn.wakeup();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Registers a channel with a new selector, for a {@link DirectSleeper}. Null if there is none to
   * spare.
   */
  @Nullable SelectionKey openOwnSelector(SelectableChannel channel) {
    if (ownSelectors == MOST_OWN_SELECTORS || !channel.isOpen()) {
      return null;
    }
    try {
      SelectionKey key = channel.register(Selector.open(), 0);
      ownSelectors++;
      return key;
    } catch (IOException _) {
      // The host is short of descriptors.
      return null;
    }
  }

  void closeOwnSelector(SelectionKey key) throws ErrnoException {
    ownSelectors--;
    HostCall.run(key.selector()::close);
  }

  /** Brings the readiness of every watched socket up to date. */
  void refresh() {
    if (running != null) {
      selectNow(running.asked).forEach(key -> ((Socket) key.attachment()).selected(key.readyOps()));
    }
  }

  /** The host does not release a closed channel's port until its selectors have let go of it. */
  void forget(SelectableChannel channel) {
    if (running != null && channel.isRegistered()) {
      // Once woken, the thread needs the lock before it can sleep again.
      running.sleptIn.wakeup();
      for (Selector selector : List.of(running.asked, running.sleptIn)) {
        SelectionKey key = channel.keyFor(selector);
        if (key != null) {
          key.cancel();
        }
        selectNow(selector);
      }
    }
  }

  /** Closes the selectors, and waits for the thread to end. */
  void close() {
    Running stopped;
    synchronized (lock) {
      stopped = running;
      running = null;
    }
    if (stopped == null) {
      return;
    }
    try {
      stopped.asked.close();
      stopped.sleptIn.close();
      stopped.thread.join();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void run(Selector sleptIn) {
    try {
      while (true) {
        int ready = sleptIn.select(_ -> {});
        synchronized (lock) {
          if (ready > 0) {
            refresh();
          }
        }
      }
    } catch (ClosedSelectorException _) {
      // The context is closing.
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<SelectionKey> selectNow(Selector selector) {
    List<SelectionKey> ready = new ArrayList<>();
    try {
      selector.selectNow(ready::add);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return ready;
  }
}
