package guest.invoke;

import static guest.support.Cases.all;
import static guest.support.Cases.once;

import guest.support.Tables;
import java.util.Arrays;
import java.util.List;

/** String concatenation of every kind of operand, in both of the string's encodings. */
public class Concatenation {
  record Loud(String text, StringBuilder log) {
    @Override
    public String toString() {
      log.append(text);
      if ("throw".equals(text)) {
        throw new IllegalStateException();
      }
      return text;
    }
  }

  static String everyKind(int n) {
    return "z"
        + (n > 0)
        + " b"
        + (byte) n
        + " c"
        + (char) (n & 0x3ff | 0x40)
        + " s"
        + (short) n
        + " i"
        + n
        + " j"
        + ((long) n << 32)
        + " f"
        + n / 3f
        + " d"
        + n / 3d;
  }

  static String many(String a, long j) {
    return a + j + a + j + a + j + a + j + a + j + a + j + a + j + a + j + a + j + a + j + a + j + a
        + j + a + j + a + j + a + j + a + j;
  }

  public static void main(String[] args) {
    Tables.each("kinds", Tables.INTS, Concatenation::everyKind);
    Tables.pairs(
        "strings",
        Arrays.asList("", "a", "\u00e9", "\u20ac", "\ud83d\ude00", null),
        (a, b) -> a + b);
    Tables.each(
        "tags of the recipe", List.of(1), n -> ("\1" + n + "\2" + n + "\u20ac").chars().toArray());
    once("many operands", () -> many("-", Long.MIN_VALUE));
    String text = "text";
    once("a new string", () -> all(text + "" == text, (text + "").equals(text)));
    once("equal across encodings", () -> ("\u20ac" + text).substring(1).equals(text));
    StringBuilder log = new StringBuilder();
    once(
        "toString in order",
        () -> all("" + new Loud("a", log) + new Loud(null, log) + new Loud("b", log), log));
    once("toString throws", () -> text + new Loud("throw", log));
    once(
        "boxes and arrays",
        () ->
            text
                + (Object) 1
                + (Character) 'c'
                + (Long) null
                + ("" + new char[] {'x'}).startsWith("[C@"));
  }
}
