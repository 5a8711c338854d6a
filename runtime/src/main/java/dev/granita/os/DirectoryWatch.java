package dev.granita.os;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** An {@code inotify} descriptor, on the host's {@link WatchService}. */
public final class DirectoryWatch extends Pollable {
  /** An event is four ints (watch, mask, cookie and the name's length), and then the name. */
  public static final int HEADER_BYTES = 16;

  private static final int IN_MODIFY = 0x2;
  private static final int IN_CREATE = 0x100;
  private static final int IN_DELETE = 0x200;
  private static final int IN_Q_OVERFLOW = 0x4000;
  private static final int IN_IGNORED = 0x8000;
  private static final Map<WatchEvent.Kind<?>, Integer> MASKS =
      Map.of(
          StandardWatchEventKinds.ENTRY_MODIFY,
          IN_MODIFY,
          StandardWatchEventKinds.ENTRY_CREATE,
          IN_CREATE,
          StandardWatchEventKinds.ENTRY_DELETE,
          IN_DELETE,
          StandardWatchEventKinds.OVERFLOW,
          IN_Q_OVERFLOW);

  private final Namespace namespace;
  private final WatchService host;
  private final Map<WatchKey, Integer> watches = new HashMap<>();

  /** Guarded by the lock for readiness, which is taken after this object's own. */
  private final Queue<byte[]> events = new ArrayDeque<>();

  private int lastWatch;

  DirectoryWatch(Polling polling, Namespace namespace) throws ErrnoException {
    super(polling);
    this.namespace = namespace;
    this.host = HostCall.get(FileSystems.getDefault()::newWatchService);
    Thread.ofPlatform().daemon().name("granita-watch").start(this::collect);
  }

  /** Watches a directory, or changes the mask of its watch, and gives the watch's number. */
  public synchronized int add(String path, int mask) throws ErrnoException {
    Location directory = namespace.forReading(path);
    if (!(directory.backEnd() instanceof HostBackEnd)) {
      throw new ErrnoException(Errno.ENOTSUP);
    }
    WatchEvent.Kind<?>[] kinds =
        MASKS.keySet().stream()
            .filter(kind -> (mask & MASKS.getOrDefault(kind, 0)) != 0)
            .toArray(WatchEvent.Kind<?>[]::new);
    return watches.computeIfAbsent(
        HostCall.get(() -> Path.of(directory.path()).register(host, kinds)), _ -> ++lastWatch);
  }

  public synchronized void remove(int watch) {
    watches.forEach(
        (key, number) -> {
          if (number == watch) {
            key.cancel();
          }
        });
    watches.values().remove(watch);
  }

  @Override
  int readiness() {
    return events.isEmpty() ? 0 : IN;
  }

  @Override
  public int read(ByteBuffer into) throws ErrnoException {
    return whenReady(IN, () -> take(into));
  }

  @Override
  public int write(ByteBuffer from) throws ErrnoException {
    throw new ErrnoException(Errno.EBADF);
  }

  @Override
  void close() throws ErrnoException {
    super.close();
    HostCall.run(host::close);
  }

  private @Nullable Integer take(ByteBuffer into) {
    synchronized (polling) {
      if (events.isEmpty()) {
        return null;
      }
      int start = into.position();
      while (!events.isEmpty() && events.element().length <= into.remaining()) {
        into.put(events.remove());
      }
      return into.position() - start;
    }
  }

  private void deliver(List<byte[]> arrived) {
    synchronized (polling) {
      events.addAll(arrived);
      wakeWatchers();
    }
  }

  private void collect() {
    try {
      while (true) {
        translate(host.take());
      }
    } catch (ClosedWatchServiceException | InterruptedException _) {
      // The descriptor is closed.
    }
  }

  private synchronized void translate(WatchKey key) {
    Integer watch = watches.get(key);
    if (watch == null) {
      return;
    }
    // A key that has become invalid is not queued again for the events that came meanwhile.
    List<WatchEvent<?>> found = new ArrayList<>(key.pollEvents());
    boolean isValid = key.reset();
    found.addAll(key.pollEvents());
    for (WatchEvent<?> event : found) {
      byte[] encoded =
          encode(watch, MASKS.getOrDefault(event.kind(), 0), Objects.toString(event.context(), ""));
      deliver(Collections.nCopies(event.count(), encoded));
    }
    if (!isValid) {
      watches.remove(key);
      deliver(List.of(encode(watch, IN_IGNORED, "")));
    }
  }

  private static byte[] encode(int watch, int mask, String name) {
    byte[] bytes = name.getBytes(OperatingSystem.NAME_CHARSET);
    int padded = Math.ceilDiv(bytes.length, Integer.BYTES) * Integer.BYTES;
    return ByteBuffer.allocate(HEADER_BYTES + padded)
        .order(ByteOrder.nativeOrder())
        .putInt(watch)
        .putInt(mask)
        .putInt(0)
        .putInt(padded)
        .put(bytes)
        .array();
  }
}
