package dev.granita.sync;

import dev.granita.model.HostMemory;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** What the nursery keeps beside one object. Entries are equal if they are for the same object. */
final class NurseryEntry extends WeakReference<Object> {
  static final long WORD_OFFSET = HostMemory.offsetOf(NurseryEntry.class, "word");

  private final int hash;

  /** The lock word of an object that has none of its own. */
  volatile int word;

  /** The caches that hold this entry, and its monitor while in use. The table guards it. */
  int users;

  private @Nullable Monitor monitor;

  NurseryEntry(Object object, int hash) {
    super(object);
    this.hash = hash;
  }

  synchronized Monitor monitor(Nursery nursery) {
    if (monitor == null) {
      monitor = new Monitor(nursery, this);
    }
    return monitor;
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    Object object = get();
    return this == other
        || (object != null && other instanceof NurseryEntry entry && entry.refersTo(object));
  }
}
