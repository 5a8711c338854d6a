package dev.granita.embedded;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A live view of a foreign value that has array elements. */
final class ForeignList extends AbstractList<@Nullable Object> implements RandomAccess {
  private final Foreign foreign;

  ForeignList(Foreign foreign) {
    this.foreign = foreign;
  }

  @Override
  public int size() {
    return foreign.size();
  }

  @Override
  public @Nullable Object get(int index) {
    return foreign.element(index);
  }

  @Override
  public @Nullable Object set(int index, @Nullable Object element) {
    Object old = get(index);
    foreign.setElement(index, element);
    return old;
  }

  /** Interop can only append, so the elements after {@code index} move one by one. */
  @Override
  public void add(int index, @Nullable Object element) {
    int size = size();
    Objects.checkIndex(index, size + 1);
    for (int i = size; i > index; i--) {
      foreign.setElement(i, get(i - 1));
    }
    foreign.setElement(index, element);
    modCount++;
  }

  @Override
  public @Nullable Object remove(int index) {
    Object old = get(index);
    foreign.removeElement(index);
    modCount++;
    return old;
  }
}
