package dev.granita.os;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Makes the descriptors that threads wait on to hear from each other, and ends such waits. This
 * object is the one lock for the readiness of a context's descriptors, so that epolls can nest with
 * no lock order to keep. Nobody waits for an event while holding it.
 */
public final class Polling {
  /** The two ends of a pipe. */
  public record PipeEnds(int reader, int writer) {}

  private final DescriptorTable descriptors;
  private final HostSelector host = new HostSelector(this);
  private final Map<Long, Sleeper> sleepers = new ConcurrentHashMap<>();

  Polling(DescriptorTable descriptors) {
    this.descriptors = descriptors;
  }

  public int newEpoll() throws ErrnoException {
    return descriptors.add(new Epoll(this));
  }

  public int newEventCounter() throws ErrnoException {
    return descriptors.add(new EventCounter(this));
  }

  public PipeEnds newPipe(boolean blocking) throws ErrnoException {
    MemoryPipe pipe = new MemoryPipe(this);
    pipe.reader.setBlocking(blocking);
    pipe.writer.setBlocking(blocking);
    int reader = descriptors.add(pipe.reader);
    try {
      return new PipeEnds(reader, descriptors.add(pipe.writer));
    } catch (ErrnoException e) {
      descriptors.close(reader);
      throw e;
    }
  }

  /** {@code poll}: blocks until some of these can be read, and gives how many can. */
  public int awaitReadable(List<Pollable> targets) throws ErrnoException {
    Epoll epoll = new Epoll(this);
    try {
      for (int i = 0; i < targets.size(); i++) {
        epoll.add(targets.get(i), i, Pollable.IN);
      }
      return epoll.await(targets.size(), Pollable.FOREVER).size();
    } finally {
      epoll.close();
    }
  }

  /** Closes a descriptor, but keeps its number taken for the threads that are about to use it. */
  public void hangUp(int number) throws ErrnoException {
    descriptors.replace(number, new HungUp(this)).close();
  }

  /** What {@link #signal} calls the current thread. It is positive. */
  public static long currentThread() {
    return Thread.currentThread().threadId();
  }

  /** Ends a thread's wait for a descriptor with {@code EINTR}, if it is in one. */
  public void signal(long thread) {
    Sleeper sleeper = sleepers.get(thread);
    if (sleeper != null) {
      sleeper.signal();
    }
  }

  void enter(Sleeper sleeper) {
    sleepers.put(currentThread(), sleeper);
  }

  void leave() {
    sleepers.remove(currentThread());
  }

  HostSelector host() {
    return host;
  }
}
