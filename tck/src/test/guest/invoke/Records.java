package guest.invoke;

import static guest.support.Cases.all;
import static guest.support.Cases.once;

import guest.support.Tables;
import java.util.List;
import java.util.function.Supplier;

/** The generated {@code equals}, {@code hashCode} and {@code toString} of records. */
public class Records {
  record Empty() {}

  record Small(boolean z, byte b, char c, short s) {}

  record Wide(int i, long j, float f, double d) {}

  record Box<T>(T content, String label) {}

  record Spy(String name, StringBuilder log) {
    @Override
    public boolean equals(Object other) {
      log.append(name);
      return true;
    }

    @Override
    public int hashCode() {
      return 1;
    }
  }

  record Spies(Spy first, Spy second) {}

  public static void main(String[] args) {
    List<Object> values =
        List.of(
            new Empty(),
            new Small(true, (byte) -1, 'c', (short) -2),
            new Small(false, (byte) -1, 'c', (short) -2),
            new Wide(1, 1L << 40, 0f, Double.NaN),
            new Wide(1, 1L << 40, 0f, Double.NaN),
            new Wide(1, 1L << 40, -0f, Double.NaN),
            new Box<>(null, null),
            new Box<>(new Box<>(1, "\u20ac"), "outer"),
            new Box<>(new Box<>(1, "\u20ac"), "outer"));
    Tables.each("toString", values, Object::toString);
    Tables.each("hashCode", values, Object::hashCode);
    Tables.pairs("equals", values, Object::equals);
    Tables.each("equals null", values, value -> value.equals(null));
    once("arrays by identity", () -> new Box<>(new int[0], "").equals(new Box<>(new int[0], "")));
    record Local(int value) {}
    once("local", () -> new Local(1));
    StringBuilder log = new StringBuilder();
    Supplier<Spies> spies = () -> new Spies(new Spy("a", log), new Spy("b", log));
    once(
        "each component is asked once",
        () -> all(spies.get().equals(spies.get()), log.chars().sorted().toArray()));
  }
}
