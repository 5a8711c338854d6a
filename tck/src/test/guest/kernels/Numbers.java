package guest.kernels;

import static guest.support.Cases.all;
import static guest.support.Tally.add;

import guest.support.Tally;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;

/** The kernels of arithmetic, boxing, characters and index checks, at their extremes. */
public class Numbers {
  private static final long[] EXTREMES = {
    0x4000_0000_7fff_ffffL,
    Long.MIN_VALUE,
    Integer.MIN_VALUE,
    -7,
    -1,
    0,
    3,
    Integer.MAX_VALUE,
    1L << 32,
    Long.MAX_VALUE
  };
  private static final int[] INDEXES = {2, Integer.MAX_VALUE, Integer.MIN_VALUE, 0};

  public static void main(String[] arguments) {
    for (long a : EXTREMES) {
      for (long b : EXTREMES) {
        add("total", () -> total(a, b, (int) a, (int) b));
        add("partial", () -> partial(a, b));
      }
    }
    for (int value = -130; value < 130; value++) {
      int boxed = value;
      add("boxes", () -> boxes(boxed));
    }
    // Strides meet each kind of character before the code is compiled, so it is compiled once.
    for (int step = 0; step < 263; step++) {
      int character = step * 131 % 263 - 1;
      add("characters", () -> traits(character, (char) character));
    }
    for (int a : INDEXES) {
      for (int b : INDEXES) {
        add("checkIndex", () -> Objects.checkIndex(a, b));
        for (int length : INDEXES) {
          add("checkFromToIndex", () -> Objects.checkFromToIndex(a, b, length));
          add("checkFromIndexSize", () -> Objects.checkFromIndexSize(a, b, length));
        }
      }
    }
    for (ByteOrder order : new ByteOrder[] {ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN}) {
      ByteBuffer bytes = ByteBuffer.allocate(9).order(order).putLong(1, 0x8192a3b4c5d6e7f8L);
      add(
          "byte order",
          () -> all(bytes.array(), bytes.getChar(1), bytes.getShort(2), bytes.getInt(3)));
    }
    Tally.print();
  }

  private static Object total(long a, long b, int i, int j) {
    double x = Double.longBitsToDouble(a);
    return all(
        Math.min(a, b),
        Math.max(a, b),
        Math.abs(a),
        Math.min(i, j),
        Math.max(i, j),
        Math.abs(i),
        Long.compare(a, b),
        Integer.compare(i, j),
        Long.rotateLeft(a, j),
        Long.rotateRight(a, j),
        Integer.rotateLeft(i, j),
        Integer.rotateRight(i, j),
        Double.isNaN(x),
        Double.doubleToLongBits(x),
        Double.compare(x, Double.longBitsToDouble(b)),
        Float.floatToIntBits(Float.intBitsToFloat(i)));
  }

  private static Object partial(long a, long b) {
    int i = (int) a;
    int j = (int) b;
    Object[] outcomes = new Object[8];
    for (int operation = 0; operation < outcomes.length; operation++) {
      try {
        outcomes[operation] =
            switch (operation) {
              case 0 -> Math.addExact(a, b);
              case 1 -> Math.subtractExact(a, b);
              case 2 -> Math.multiplyExact(a, b);
              case 3 -> Math.addExact(i, j);
              case 4 -> Math.subtractExact(i, j);
              case 5 -> Math.multiplyExact(i, j);
              case 6 -> all(Math.floorMod(a, b), Math.floorDiv(a, b), Math.toIntExact(a));
              default -> all(Math.floorDiv(i, j), Math.floorMod(i, j));
            };
      } catch (ArithmeticException e) {
        outcomes[operation] = e;
      }
    }
    return outcomes;
  }

  private static Object boxes(int value) {
    Object[] first = {value, (long) value, (char) value, (double) value};
    Object[] second = {value, (long) value, (char) value, (double) value};
    return all(
        first,
        first[0] == second[0],
        first[1] == second[1],
        first[2] == second[2],
        first[3] == second[3]);
  }

  private static Object traits(int codePoint, char c) {
    return all(
        Character.isDigit(c),
        Character.isLetter(c),
        Character.isLetterOrDigit(c),
        Character.isWhitespace(c),
        Character.isDigit(codePoint),
        Character.isLetter(codePoint),
        Character.isLetterOrDigit(codePoint),
        Character.isWhitespace(codePoint),
        Character.isUpperCase(codePoint),
        Character.isLowerCase(codePoint),
        Character.isJavaIdentifierStart(codePoint),
        Character.isJavaIdentifierPart(codePoint),
        Character.toLowerCase(codePoint),
        Character.toUpperCase(codePoint));
  }
}
