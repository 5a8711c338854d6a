package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import org.jspecify.annotations.Nullable;

/**
 * Maps resolved methods to those that a receiver's class selects. It serves virtual and interface
 * calls alike, and fills as calls need it, so that linking a class builds no table.
 */
public final class DispatchTable {
  private record Entry(GuestMethod resolved, GuestMethod selected) {}

  private static final @Nullable Entry[] EMPTY = new Entry[1];

  private final GuestClass receiverClass;

  /** Open addressing, never more than half full. A reader that races with a writer just misses. */
  private @Nullable Entry[] entries = EMPTY;

  private int size;

  DispatchTable(GuestClass receiverClass) {
    this.receiverClass = receiverClass;
  }

  /** The fast path of {@link #select}: one probe, which gives null if it misses. */
  public @Nullable GuestMethod find(GuestMethod resolved) {
    @Nullable Entry[] table = entries;
    Entry entry = table[resolved.hash & (table.length - 1)];
    return entry != null && entry.resolved == resolved ? entry.selected : null;
  }

  /** The method that a call to {@code resolved} reaches, or the linkage error that it gets. */
  @TruffleBoundary
  public GuestMethod select(GuestMethod resolved) {
    @Nullable Entry[] table = entries;
    Entry entry = table[indexOf(table, resolved)];
    if (entry == null || entry.resolved != resolved) {
      entry = new Entry(resolved, MethodSelection.select(receiverClass, resolved));
      add(entry);
    }
    return entry.selected;
  }

  private static int indexOf(@Nullable Entry[] table, GuestMethod resolved) {
    for (int step = 0; ; step++) {
      int index = (resolved.hash + step) & (table.length - 1);
      Entry entry = table[index];
      if (entry == null || entry.resolved == resolved) {
        return index;
      }
    }
  }

  private synchronized void add(Entry added) {
    @Nullable Entry[] table = entries;
    if (++size * 2 > table.length) {
      table = new Entry[Math.max(16, table.length * 4)];
      for (Entry entry : entries) {
        if (entry != null) {
          table[indexOf(table, entry.resolved)] = entry;
        }
      }
    }
    table[indexOf(table, added.resolved)] = added;
    entries = table;
  }
}
