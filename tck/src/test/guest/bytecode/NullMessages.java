package guest.bytecode;

import static guest.support.Cases.attempt;
import static guest.support.Cases.once;

import java.util.List;
import java.util.function.Function;

/** What a {@code NullPointerException} says of the expression that was null. */
public class NullMessages {
  static NullMessages shared;
  static int[][][][][][][] deep = new int[1][1][1][1][1][1][];

  NullMessages next;
  long wide;
  int index;
  int[] numbers;
  Object[][] grid = new Object[200][];

  static NullMessages nothing(String text, Object[] values, StringBuilder builder, List<?> list) {
    return null;
  }

  static int zero() {
    return 0;
  }

  long take(long first, double second, Object third) {
    return 0;
  }

  int ownField() {
    return next.index;
  }

  static int parameter(long before, String text) {
    return text.length();
  }

  static int inHandler(String text) {
    try {
      throw new IllegalStateException();
    } catch (IllegalStateException e) {
      String copy = text;
      return copy.length();
    }
  }

  static void chains(NullMessages ring) {
    NullMessages one = new NullMessages();
    int at = 1;
    once("field of this", one::ownField);
    once("static", () -> shared.index);
    once("wide store", () -> one.next.wide = 1);
    once("compound", () -> one.next.wide++);
    once("long chain", () -> ring.next.next.next.next.next.next.numbers.length);
    once("deep array", () -> deep[0][0][0][0][0][0][0]);
    once("variable index", () -> one.grid[at][0]);
    once("field index", () -> one.grid[one.index][0]);
    once("call as index", () -> one.grid[zero()].length);
    once("computed index", () -> one.grid[at + 1][0] = "");
    once("wide constants", () -> one.grid[100][0] == one.grid[199][0]);
    once("element as index", () -> one.grid[new int[] {0}[0]].clone());
    once("fresh holder", () -> new NullMessages().next.index);
  }

  static void calls() {
    NullMessages none = null;
    once("result", () -> nothing("", null, null, null).index);
    once("field of a result", () -> List.of(new NullMessages()).get(0).next.index);
    once("wide arguments", () -> none.take(1, 2, "x"));
    once("abbreviated", () -> ((StringBuilder) null).append(new StringBuffer()));
    once("object", () -> ((Object) none).hashCode());
    once("interface", () -> ((Function<Object, Object>) null).apply(1));
    once("unboxing", () -> 1 + (Integer) (Object) none);
    once("two sources", () -> (zero() == 0 ? none : shared).index);
    once("parameter", () -> parameter(0, null));
    once("in a handler", () -> inHandler(null));
    once("in the JDK", () -> "".concat(null));
    once("in a hidden frame", () -> ((Function<String, Object>) String::length).apply(null));
  }

  public static void main(String[] args) {
    NullMessages ring = new NullMessages();
    ring.next = ring;
    chains(ring);
    calls();
    attempt(
        "throw",
        () -> {
          throw null;
        });
    attempt(
        "lock",
        () -> {
          synchronized (shared) {
            shared = null;
          }
        });
    once("constructed", NullPointerException::new);
    once("constructed here", () -> new NullPointerException());
    attempt("in a native", () -> System.arraycopy(null, 0, args, 0, 0));
    try {
      shared.index++;
    } catch (NullPointerException e) {
      once("filled in again", e::fillInStackTrace);
    }
  }
}
