package dev.granita.sync;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.thread.Carrier;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * The table, keyed by identity, of the lock words that objects lack and of all monitors.
 *
 * <p>A thread only touches an entry that its carrier's cache or a busy monitor counts as used, so
 * an entry with no users and a free word can go at once. The table is thus no larger than the
 * caches and the locks that are held.
 */
public final class Nursery {
  /** Where the word is in what {@link #cached} returns. */
  public static final long WORD_OFFSET = NurseryEntry.WORD_OFFSET;

  private static final int MASK = Carrier.NURSERY_CACHE_SIZE - 1;

  private final ConcurrentHashMap<NurseryEntry, NurseryEntry> table = new ConcurrentHashMap<>();

  Nursery() {}

  /**
   * An object's entry, if the carrier has it at hand. There are two places for it, or a few hot
   * objects would often keep evicting each other.
   */
  public static @Nullable Object cached(Carrier carrier, Object object) {
    int hash = System.identityHashCode(object);
    if (carrier.nurseryCache[hash & MASK] instanceof NurseryEntry first && first.get() == object) {
      return first;
    }
    return carrier.nurseryCache[secondPlace(hash)] instanceof NurseryEntry second
            && second.get() == object
        ? second
        : null;
  }

  private static int secondPlace(int hash) {
    return (hash ^ ((hash >>> 8) | 1)) & MASK;
  }

  /** An object's entry. It is valid until the carrier asks for another. */
  NurseryEntry entryOf(Carrier carrier, Object object) {
    return cached(carrier, object) instanceof NurseryEntry entry ? entry : load(carrier, object);
  }

  @TruffleBoundary
  private NurseryEntry load(Carrier carrier, Object object) {
    int hash = System.identityHashCode(object);
    NurseryEntry entry = retain(new NurseryEntry(object, hash));
    boolean takesFirst =
        carrier.nurseryCache[hash & MASK] == null || ThreadLocalRandom.current().nextBoolean();
    replace(carrier, takesFirst ? hash & MASK : secondPlace(hash), entry);
    return entry;
  }

  void emptyCache(Carrier carrier) {
    for (int place = 0; place <= MASK; place++) {
      replace(carrier, place, null);
    }
  }

  private void replace(Carrier carrier, int place, @Nullable NurseryEntry entry) {
    Object evicted = carrier.nurseryCache[place];
    carrier.nurseryCache[place] = entry;
    if (evicted != null) {
      release((NurseryEntry) evicted);
    }
  }

  /** Counts a user of the entry that equals the given one, which is added if there is none. */
  NurseryEntry retain(NurseryEntry wanted) {
    return Objects.requireNonNull(
        table.compute(
            wanted,
            (fresh, known) -> {
              NurseryEntry entry = known == null ? fresh : known;
              entry.users++;
              return entry;
            }));
  }

  void release(NurseryEntry used) {
    table.computeIfPresent(
        used, (_, entry) -> --entry.users == 0 && entry.word == 0 ? null : entry);
  }

  int size() {
    return table.size();
  }
}
