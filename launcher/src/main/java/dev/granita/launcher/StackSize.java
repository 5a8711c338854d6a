package dev.granita.launcher;

/** The operand of {@code -Xss}. */
final class StackSize {
  private static final long MAXIMUM = 1L << 30;

  private StackSize() {}

  static long parse(String option) throws LaunchException {
    String invalid = "Invalid thread stack size: " + option;
    long bytes = ByteSize.parse(option.substring("-Xss".length()));
    if (bytes < 0) {
      throw LaunchException.rejectedOption(invalid);
    } else if (bytes > MAXIMUM) {
      throw LaunchException.rejectedOption(
          invalid + "\nThe specified size exceeds the maximum representable size.");
    }
    return bytes;
  }
}
