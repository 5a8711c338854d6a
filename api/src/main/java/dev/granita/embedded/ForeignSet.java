package dev.granita.embedded;

import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Spliterator;
import java.util.Spliterators;
import org.jspecify.annotations.Nullable;

/**
 * A read-only view of a foreign value that can only be iterated, such as a host's set. It serves as
 * a {@code Collection} and an {@code Iterable} too.
 */
final class ForeignSet extends AbstractSet<@Nullable Object> {
  private final Foreign foreign;

  ForeignSet(Foreign foreign) {
    this.foreign = foreign;
  }

  @Override
  public Iterator<@Nullable Object> iterator() {
    return new ForeignIterator(foreign.iterator());
  }

  @Override
  public int size() {
    int size = 0;
    for (Iterator<?> elements = iterator(); elements.hasNext(); elements.next()) {
      size++;
    }
    return size;
  }

  /** The elements need not be distinct, and a stream must not think so. */
  @Override
  public Spliterator<@Nullable Object> spliterator() {
    return Spliterators.spliteratorUnknownSize(iterator(), Spliterator.ORDERED);
  }
}
