package guest.kernels;

import static guest.support.Cases.all;
import static guest.support.Tally.add;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import guest.support.Tally;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.nio.CharBuffer;

/**
 * The kernels of strings and builders, on both coders and at every bound. A site that declines a
 * hundred calls stops trying its kernel, so no case here fails that often.
 */
public class Texts {
  private static final String[] TEXTS = {
    "ab\u0161ab\ud83d\ude00",
    "",
    "\0",
    "a",
    "ab\u00e9ab\u00ff",
    "\u0100",
    "\ud83d",
    "abababababababababac",
    "abababababababab\u0161b\u0261"
  };
  private static final String[] WORDS = {
    "",
    "a",
    "ab",
    "\u00ff",
    "\u0161",
    "ababababac",
    "ababababababababab",
    "abababababababab\u0161b\u0361",
    "\ude00"
  };
  private static final int[] INDEXES = {Integer.MIN_VALUE, -1, 0, 1, 5, 6, Integer.MAX_VALUE};

  public static void main(String[] arguments) {
    for (String text : TEXTS) {
      read(text);
      compare(text);
      cut(text);
      encode(text);
      build(text);
    }
    for (long power = 1; power > 0 && power <= 1_000_000_000_000_000_000L; power *= 10) {
      decimal(power - 1);
      decimal(power);
      decimal(-power);
      decimal(1 - power);
    }
    for (long extreme :
        new long[] {Integer.MIN_VALUE, Integer.MAX_VALUE, Long.MIN_VALUE, Long.MAX_VALUE}) {
      decimal(extreme);
    }
    Tally.print();
  }

  private static void read(String text) {
    String fresh = new String(text.toCharArray());
    add(
        "length and hash",
        () -> all(text.length(), text.isEmpty(), fresh.hashCode(), fresh.hashCode()));
    for (int index : INDEXES) {
      add("charAt", () -> text.charAt(index));
      add("codePointAt", () -> text.codePointAt(index));
      add("code points in arrays", () -> copyCodePoint(text.toCharArray(), index));
    }
    for (int character : new int[] {-1, 'b', 0xff, 0x161, 0x1f600}) {
      add(
          "character",
          () ->
              all(
                  text.indexOf(character),
                  text.lastIndexOf(character),
                  text.indexOf(character, -1),
                  text.indexOf(character, 2),
                  text.indexOf(character, 99),
                  text.lastIndexOf(character, -1),
                  text.lastIndexOf(character, 3),
                  text.indexOf(character, 0, text.length() / 2)));
    }
  }

  private static Object copyCodePoint(char[] text, int index) {
    return all(Character.toChars(Character.codePointAt(text, index, 6), text, index + 1), text);
  }

  private static void compare(String text) {
    add("equals", () -> all(text.equals(null), text.equals(1), text.equals(new char[0])));
    add("compareTo null", () -> text.compareTo(null));
    add("startsWith null", () -> text.startsWith(null));
    add("indexOf null", () -> text.indexOf(null));
    for (String word : WORDS) {
      add(
          "compare",
          () ->
              all(
                  text.equals(word),
                  text.compareTo(word),
                  text.startsWith(word),
                  text.endsWith(word),
                  text.indexOf(word)));
      add("join", () -> all(text + word, text.concat(word), text.replace(word, "x")));
      add("search from", () -> searchFromEverywhere(text, word));
    }
  }

  private static int searchFromEverywhere(String text, String word) {
    int sum = 0;
    for (int index : INDEXES) {
      sum = 41 * sum + 2 * text.indexOf(word, index) + (text.startsWith(word, index) ? 1 : 0);
    }
    return sum;
  }

  private static void cut(String text) {
    for (int index : INDEXES) {
      add("substring from", () -> all(text.substring(index), text.substring(index) == text));
      add("substring to", () -> all(text.substring(1, index), text.substring(1, index) == ""));
      add(
          "getChars",
          () -> {
            char[] target = new char[8];
            text.getChars(text.length() / 2, text.length(), target, index);
            return target;
          });
    }
    add(
        "replace",
        () ->
            all(
                text.replace('a', '\u00e9'),
                text.replace('a', '\u0161'),
                text.replace('\u0161', 'a'),
                text.replace('\u00ff', 'y'),
                text.replace('z', 'y') == text));
  }

  private static void encode(String text) {
    add(
        "encode",
        () ->
            all(
                text.getBytes(UTF_8),
                text.getBytes(ISO_8859_1),
                new String(text.getBytes(UTF_8), UTF_8),
                US_ASCII.encode(CharBuffer.wrap(text.toCharArray())).array()));
    add(
        "modified UTF-8",
        () -> {
          var bytes = new ByteArrayOutputStream();
          new DataOutputStream(bytes).writeUTF(text);
          return bytes.toByteArray();
        });
  }

  private static void build(String text) {
    StringBuilder builder = new StringBuilder();
    add("empty builder", () -> all(builder.toString() == "", builder.capacity()));
    for (String word : WORDS) {
      add(
          "append",
          () ->
              all(
                  builder.append(text).append('\u00e9').append(word.length()).toString(),
                  builder.append(word).length(),
                  builder.capacity(),
                  builder.indexOf("ab", 1)));
    }
    add(
        "append wide",
        () ->
            new StringBuilder(text)
                .append('\u0100')
                .append('\u0101')
                .append(-7L)
                .append((String) null)
                .toString());
    builder.setLength(6);
    for (int index : INDEXES) {
      add("builder charAt", () -> builder.charAt(index));
    }
    add(
        "shortened",
        () -> all(builder.toString(), new StringBuffer(text).append(builder).reverse().toString()));
  }

  private static void decimal(long number) {
    add(
        "decimal",
        () ->
            all(
                Long.toString(number),
                Integer.toString((int) number),
                new StringBuilder(1).append(number).append((int) number).toString(),
                new StringBuffer().append(number).toString()));
  }
}
