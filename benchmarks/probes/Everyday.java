import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Library work that most programs do: collections, streams, text, exceptions and reflection. */
public class Everyday {
  private static final int OPERATIONS = 20_000;
  private static final Pattern PAIR = Pattern.compile("([a-z]+)=(\\d+)");

  static long map(int operations) {
    var counts = new HashMap<String, Integer>();
    for (int i = 0; i < operations; i++) {
      counts.merge("key" + (i & 1023), 1, Integer::sum);
    }
    return counts.values().stream().mapToLong(Integer::longValue).sum();
  }

  static long sort(int operations) {
    List<Integer> values = new ArrayList<>();
    for (int i = 0; i < operations; i++) {
      values.add(i * 7919 % operations);
    }
    values.sort(null);
    return values.getLast() + 1;
  }

  static long stream(int operations) {
    return IntStream.range(0, operations)
        .boxed()
        .map(i -> i * 2)
        .filter(i -> i % 2 == 0)
        .toList()
        .size();
  }

  static long regex(int operations) {
    long found = 0;
    for (int i = 0; i < operations; i++) {
      found += PAIR.matcher("  width=" + i).find() ? 1 : 0;
    }
    return found;
  }

  static void fail(int depth) {
    if (depth == 0) {
      throw new IllegalStateException("expected");
    }
    fail(depth - 1);
  }

  static long exceptions(int operations) {
    long caught = 0;
    for (int i = 0; i < operations; i++) {
      try {
        fail(5);
      } catch (IllegalStateException e) {
        caught++;
      }
    }
    return caught;
  }

  static long reflection(int operations) {
    try {
      Method increment = Math.class.getMethod("incrementExact", int.class);
      int value = 0;
      for (int i = 0; i < operations; i++) {
        value = (Integer) increment.invoke(null, value);
      }
      return value;
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }

  public static void main(String[] args) {
    Probe.time("everyday.map", OPERATIONS, OPERATIONS, Everyday::map);
    Probe.time("everyday.sort", OPERATIONS, OPERATIONS, Everyday::sort);
    Probe.time("everyday.stream", OPERATIONS, OPERATIONS, Everyday::stream);
    Probe.time("everyday.regex", OPERATIONS, OPERATIONS, Everyday::regex);
    Probe.time("everyday.exceptions", OPERATIONS, OPERATIONS, Everyday::exceptions);
    Probe.time("everyday.reflection", OPERATIONS, OPERATIONS, Everyday::reflection);
  }
}
