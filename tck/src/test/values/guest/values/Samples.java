package guest.values;

import dev.granita.value.LooselyConsistent;
import dev.granita.value.NullRestricted;
import dev.granita.value.ValueArrays;
import dev.granita.value.ValueClass;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import sun.misc.Unsafe;

/** Value classes of each size and sort. */
final class Samples {
  private Samples() {}

  /** It leaves room for a null marker. */
  @ValueClass
  record Small(int number, short part) implements Serializable, Comparable<Small> {
    @Override
    public int compareTo(Small other) {
      return Integer.compare(number, other.number);
    }
  }

  @ValueClass
  record Point(int x, int y) implements Serializable {}

  @ValueClass
  record Wide(long first, long second) implements Serializable {}

  @ValueClass
  @LooselyConsistent
  record Loose(short x, short y) implements Serializable {}

  @ValueClass
  @LooselyConsistent
  record Vector(float x, float y, float z) implements Serializable {}

  @ValueClass
  record Name(String text) implements Serializable {}

  @ValueClass
  record Named(String name, int number) implements Serializable {}

  @ValueClass
  record Empty() implements Serializable {}

  @ValueClass
  record Pair(byte first, boolean second) implements Serializable {}

  @ValueClass
  record Link(int number, Object next) implements Serializable {}

  @ValueClass
  record Segment(@NullRestricted Loose from, @NullRestricted Pair kind, byte tag)
      implements Serializable {}

  @ValueClass
  record Span(@NullRestricted Wide wide) implements Serializable {}

  @ValueClass
  record Line(@NullRestricted Point from, @NullRestricted Point to) implements Serializable {}

  @ValueClass
  @LooselyConsistent
  record Mixed(
      boolean flag,
      char letter,
      double real,
      String text,
      @NullRestricted Point point,
      @NullRestricted Vector vector,
      @NullRestricted Wide wide,
      Small small)
      implements Serializable {}

  /** It is no record, and it reads its own fields while it is made. */
  @ValueClass
  static final class Reading extends Number {
    private static final long serialVersionUID = 1;

    final float level;
    final float doubled;

    Reading(float level) {
      this.level = level;
      this.doubled = 2 * this.level;
      Objects.requireNonNull(this);
    }

    synchronized float locked() {
      return level;
    }

    @Override
    public int intValue() {
      return (int) level;
    }

    @Override
    public long longValue() {
      return (long) level;
    }

    @Override
    public float floatValue() {
      return level;
    }

    @Override
    public double doubleValue() {
      return level;
    }

    @Override
    public String toString() {
      return level + "/" + doubled;
    }
  }

  /** For each class, a way to make different values. */
  static final List<IntFunction<?>> ALL =
      List.of(
          i -> new Small(-i, (short) (i - 2)),
          i -> new Point(i - 1, -i),
          i -> new Wide(i, Long.MIN_VALUE + i),
          i -> new Loose((short) -i, (short) i),
          i -> new Vector(i, -0.0f, Float.NaN),
          i -> new Name(("n" + i).intern()),
          i -> new Named(i == 1 ? null : "n", i),
          i -> new Empty(),
          i -> new Span(new Wide(i, -1)),
          i -> new Pair((byte) -i, i % 2 == 0),
          i -> new Reading(i),
          i -> new Segment(new Loose((short) -1, (short) i), new Pair((byte) -1, true), (byte) -i),
          i -> new Line(new Point(i, -1), new Point(-1, i)),
          i ->
              new Mixed(
                  i % 2 == 0,
                  (char) -i,
                  -i,
                  "m",
                  new Point(-i, i),
                  new Vector(1, i, 3),
                  new Wide(i, 5),
                  i == 1 ? null : new Small(i, (short) 6)));

  /** An array of each factory, with {@code initial} in each element. */
  @SuppressWarnings("unchecked")
  static <T> List<T[]> arraysOf(int length, T initial) {
    Class<T> type = (Class<T>) initial.getClass();
    T[] nullable = ValueArrays.newNullable(type, length);
    Arrays.fill(nullable, initial);
    return List.of(
        nullable,
        ValueArrays.newNullRestrictedAtomic(type, length, initial),
        ValueArrays.newNullRestrictedNonAtomic(type, length, initial));
  }

  @SuppressWarnings("unchecked")
  static <T> T serializedCopy(T original) throws IOException, ClassNotFoundException {
    var bytes = new ByteArrayOutputStream();
    try (var out = new ObjectOutputStream(bytes)) {
      out.writeObject(original);
    }
    return (T) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
  }

  static Unsafe unsafe() throws ReflectiveOperationException {
    Field field = Unsafe.class.getDeclaredField("theUnsafe");
    field.setAccessible(true);
    return (Unsafe) field.get(null);
  }
}
