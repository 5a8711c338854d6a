package dev.granita.launcher;

/** The operand of {@code -Xss}: bytes, or with a suffix such as {@code k} or {@code M}. */
final class StackSize {
  private static final String UNITS = "kmgt";
  private static final long MAXIMUM = 1L << 30;

  private StackSize() {}

  static long parse(String option) throws LaunchException {
    String invalid = "Invalid thread stack size: " + option;
    int power = UNITS.indexOf(Character.toLowerCase(option.charAt(option.length() - 1))) + 1;
    String digits = option.substring("-Xss".length(), option.length() - (power == 0 ? 0 : 1));
    if (!digits.matches("[0-9]{1,18}")) {
      throw LaunchException.rejectedOption(invalid);
    }
    long count = Long.parseLong(digits);
    int shift = 10 * power;
    if (count > MAXIMUM >> shift) {
      throw LaunchException.rejectedOption(
          invalid + "\nThe specified size exceeds the maximum representable size.");
    }
    return count << shift;
  }
}
