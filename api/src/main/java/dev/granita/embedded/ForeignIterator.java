package dev.granita.embedded;

import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** A foreign iterator. */
final class ForeignIterator implements Iterator<@Nullable Object> {
  private final Foreign foreign;

  ForeignIterator(Foreign foreign) {
    this.foreign = foreign;
  }

  @Override
  public boolean hasNext() {
    return foreign.hasNext();
  }

  @Override
  public @Nullable Object next() {
    return foreign.next();
  }
}
