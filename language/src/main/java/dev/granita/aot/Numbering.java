package dev.granita.aot;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Numbers things by identity, from 1, in the order in which they are first mentioned. */
final class Numbering<T> {
  private final IdentityHashMap<T, Integer> numbers = new IdentityHashMap<>();
  private final List<T> all = new ArrayList<>();

  /** Null has the number 0. */
  int numberOf(@Nullable T thing) {
    if (thing == null) {
      return 0;
    }
    Integer known = numbers.putIfAbsent(thing, all.size() + 1);
    if (known != null) {
      return known;
    }
    all.add(thing);
    return all.size();
  }

  /** The number of a thing that has been mentioned, and otherwise 0. */
  int peek(@Nullable T thing) {
    return numbers.getOrDefault(thing, 0);
  }

  /** A live view. A thing's index is one less than its number. */
  List<T> all() {
    return all;
  }
}
