package dev.granita.launcher;

/** A size as HotSpot's flags have it: bytes, or with a suffix such as {@code k} or {@code M}. */
final class ByteSize {
  private static final String UNITS = "kmgt";

  private ByteSize() {}

  /** Returns -1 if the text is no size, and the largest {@code long} if the size is beyond that. */
  static long parse(String text) {
    if (!text.matches("[0-9]{1,18}[kKmMgGtT]?")) {
      return -1;
    }
    int power = UNITS.indexOf(Character.toLowerCase(text.charAt(text.length() - 1))) + 1;
    long count = Long.parseLong(power == 0 ? text : text.substring(0, text.length() - 1));
    int shift = 10 * power;
    return count > Long.MAX_VALUE >> shift ? Long.MAX_VALUE : count << shift;
  }
}
