package dev.granita.os;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Linux's epoll, level-triggered or one-shot. One epoll can wait for another. */
public final class Epoll extends Pollable {
  static final int ONE_SHOT = 1 << 30;

  /** The events that hold for the descriptor with this number. */
  public record Event(int number, int events) {}

  private final Map<Pollable, Interest> interests = new HashMap<>();

  /** The interests that may be ready, so that a wait need not look at the others. */
  private final Set<Interest> candidates = new LinkedHashSet<>();

  Epoll(Polling polling) {
    super(polling);
  }

  public void add(Pollable target, int number, int events) throws ErrnoException {
    synchronized (polling) {
      if (interests.containsKey(target)) {
        throw new ErrnoException(Errno.EEXIST);
      }
      Interest interest = new Interest(target, number);
      interests.put(target, interest);
      target.watch(interest);
      interest.arm(events);
    }
  }

  public void modify(Pollable target, int events) throws ErrnoException {
    synchronized (polling) {
      interestIn(target).arm(events);
    }
  }

  public void remove(Pollable target) throws ErrnoException {
    synchronized (polling) {
      interestIn(target).drop();
    }
  }

  /** {@code epoll_wait}: gives no events once the time is up. */
  public List<Event> await(int most, long timeoutMillis) throws ErrnoException {
    List<Event> events = new ArrayList<>();
    await(IN, timeoutMillis, () -> collect(events, most));
    return events;
  }

  @Override
  int readiness() {
    candidates.removeIf(interest -> interest.ready() == 0);
    return candidates.isEmpty() ? 0 : IN;
  }

  @Override
  public int read(ByteBuffer into) throws ErrnoException {
    throw new ErrnoException(Errno.EINVAL);
  }

  @Override
  public int write(ByteBuffer from) throws ErrnoException {
    throw new ErrnoException(Errno.EINVAL);
  }

  @Override
  void close() throws ErrnoException {
    synchronized (polling) {
      List.copyOf(interests.values()).forEach(Interest::drop);
      super.close();
    }
  }

  private int collect(List<Event> events, int most) {
    for (Interest interest : List.copyOf(candidates)) {
      if (events.size() >= most) {
        break;
      }
      candidates.remove(interest);
      int ready = interest.ready();
      if (ready != 0) {
        events.add(new Event(interest.number, ready));
        interest.reported();
      }
    }
    return events.size();
  }

  private Interest interestIn(Pollable target) throws ErrnoException {
    Interest interest = interests.get(target);
    if (interest == null) {
      throw new ErrnoException(Errno.ENOENT);
    }
    return interest;
  }

  private final class Interest implements Watcher {
    private final Pollable target;
    private final int number;

    /** 0 once a one-shot interest has been reported. */
    private int events;

    Interest(Pollable target, int number) {
      this.target = target;
      this.number = number;
    }

    @Override
    public int events() {
      return events;
    }

    @Override
    public void wake() {
      if (target.isClosed()) {
        drop();
      } else if (ready() != 0) {
        candidates.add(this);
        wakeWatchers();
      }
    }

    int ready() {
      return events == 0 ? 0 : target.readyAmong(events);
    }

    void arm(int wanted) {
      events = wanted;
      target.watchersChanged();
      wake();
    }

    /** A level-triggered interest goes to the back of the line, so that none is starved. */
    void reported() {
      if ((events & ONE_SHOT) != 0) {
        arm(0);
      } else {
        candidates.add(this);
      }
    }

    void drop() {
      interests.remove(target);
      candidates.remove(this);
      target.unwatch(this);
    }
  }
}
