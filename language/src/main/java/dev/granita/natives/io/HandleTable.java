package dev.granita.natives.io;

import dev.granita.model.Throw;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Host objects that the guest knows by a number, where HotSpot would give it a C pointer. */
public final class HandleTable<T> {
  private final Map<Long, T> objects = new ConcurrentHashMap<>();
  private final AtomicLong lastHandle = new AtomicLong();

  /** Gives a handle that is not 0, and is never used again. */
  public long add(T object) {
    long handle = lastHandle.incrementAndGet();
    objects.put(handle, object);
    return handle;
  }

  public T get(long handle) {
    return found(objects.get(handle), handle);
  }

  public <K extends T> K get(long handle, Class<K> kind) {
    T object = get(handle);
    return found(kind.isInstance(object) ? kind.cast(object) : null, handle);
  }

  public T remove(long handle) {
    return found(objects.remove(handle), handle);
  }

  private static <K> K found(@Nullable K object, long handle) {
    if (object == null) {
      throw Throw.internalError("bad native handle " + handle);
    }
    return object;
  }
}
