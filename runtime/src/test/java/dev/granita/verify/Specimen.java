package dev.granita.verify;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A class with a little of everything, which the tests mutate and analyze, and never run. */
@SuppressWarnings({"unused", "UnnecessaryStringBuilder"})
class Specimen extends AbstractList<Object> implements Cloneable {
  private static final long LIMIT = 1L << 40;
  private static final String TITLE = "spécimen €";

  private final List<Number> numbers = new ArrayList<>();
  private double scale;

  Specimen(boolean isLarge) {
    this(isLarge ? 1e9 : 1, new StringBuilder(isLarge ? "large" : "small"));
  }

  Specimen(double scale, CharSequence label) {
    this.scale = scale + label.length();
  }

  @Override
  public Object get(int index) {
    Number number = index < 0 ? (Number) Long.valueOf(LIMIT) : (Number) Float.valueOf(index);
    return number instanceof Long ? new int[index][2] : new String[] {TITLE, null};
  }

  @Override
  public int size() {
    synchronized (numbers) {
      return numbers.size() + modCount++;
    }
  }

  static long arithmetic(int i, long j, float f, double d, byte[] bytes, long[] longs) {
    longs[i] = longs[0]++ + (j <<= i);
    bytes[i] += (byte) (f * d % 3);
    return f < d || j > LIMIT ? (char) -i : (short) j ^ bytes.clone().length;
  }

  Object control(int choice, Object[] values) throws CloneNotSupportedException {
    try {
      switch (choice) {
        case 1, 2, 3 -> removeRange(0, choice);
        default -> scale /= choice;
      }
      return switch (values.length) {
        case 10 -> values[0];
        case 1000 -> String.class;
        default -> super.clone();
      };
    } catch (ArithmeticException | IndexOutOfBoundsException e) {
      throw new IllegalStateException(e);
    } finally {
      numbers.clear();
    }
  }

  static int loop(List<String> words) {
    int total = 0;
    for (String word : words) {
      total += word.length();
    }
    return total;
  }

  Comparator<String> dynamic(int weight) {
    return (a, b) -> (a + weight).compareTo(b);
  }
}
