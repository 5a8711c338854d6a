package dev.granita.embedded;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A live view of a foreign hash, or of the members of another language's object. */
final class ForeignMap extends AbstractMap<@Nullable Object, @Nullable Object> {
  private final Foreign foreign;

  ForeignMap(Foreign foreign) {
    this.foreign = foreign;
  }

  @Override
  public int size() {
    return foreign.entryCount();
  }

  @Override
  public boolean containsKey(@Nullable Object key) {
    return foreign.hasKey(key);
  }

  @Override
  public @Nullable Object get(@Nullable Object key) {
    return containsKey(key) ? foreign.valueOf(key) : null;
  }

  @Override
  public @Nullable Object put(@Nullable Object key, @Nullable Object value) {
    Object old = get(key);
    foreign.putEntry(key, value);
    return old;
  }

  @Override
  public @Nullable Object remove(@Nullable Object key) {
    if (!containsKey(key)) {
      return null;
    }
    Object old = foreign.valueOf(key);
    foreign.removeEntry(key);
    return old;
  }

  @Override
  public Set<Map.Entry<@Nullable Object, @Nullable Object>> entrySet() {
    return new AbstractSet<>() {
      @Override
      public int size() {
        return ForeignMap.this.size();
      }

      @Override
      public Iterator<Map.Entry<@Nullable Object, @Nullable Object>> iterator() {
        return new Entries();
      }
    };
  }

  /** Takes all keys first, since a foreign iterator may not survive a removal. */
  private final class Entries implements Iterator<Map.Entry<@Nullable Object, @Nullable Object>> {
    private final Iterator<@Nullable Object> keys;
    private @Nullable Object lastKey;

    Entries() {
      List<@Nullable Object> all = new ArrayList<>();
      new ForeignIterator(foreign.keys()).forEachRemaining(all::add);
      keys = all.iterator();
    }

    @Override
    public boolean hasNext() {
      return keys.hasNext();
    }

    @Override
    public Map.Entry<@Nullable Object, @Nullable Object> next() {
      lastKey = keys.next();
      return new SimpleEntry<@Nullable Object, @Nullable Object>(lastKey, get(lastKey)) {
        @Override
        public @Nullable Object setValue(@Nullable Object value) {
          foreign.putEntry(getKey(), value);
          return super.setValue(value);
        }
      };
    }

    @Override
    public void remove() {
      keys.remove();
      foreign.removeEntry(lastKey);
    }
  }
}
