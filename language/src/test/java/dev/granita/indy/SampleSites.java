package dev.granita.indy;

import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;

/** Each method has one dynamic call site, whose operands are its parameters. */
final class SampleSites {
  enum Color {
    RED,
    GREEN
  }

  record Row(boolean z, byte b, char c, long j, float f, double d, String s, Object o) {}

  private SampleSites() {}

  static Function<String, Object> capturing(long a, String b) {
    return text -> a + text.length() + b.length();
  }

  static ToLongFunction<Character> unboxing(StringBuilder text) {
    return text::codePointAt;
  }

  static IntFunction<Object> boxing(String text) {
    return text::charAt;
  }

  static int types(Object value) {
    return switch (value) {
      case null -> -1;
      case Color.GREEN -> 0;
      case String _ -> 1;
      case int[] _ -> 2;
      default -> 3;
    };
  }

  static int numbers(Character value) {
    return switch (value) {
      case 'a' -> 0;
      case Character _ -> 1;
    };
  }

  static int colors(Color value) {
    return switch (value) {
      case RED -> 0;
      case Color _ -> 1;
    };
  }
}
