package dev.granita.natives.kernel;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;

/** Integers as decimal text. Digits come from the negative value, which every long has. */
@Natives({"java/lang/Integer", "java/lang/Long", "jdk/internal/util/DecimalDigits"})
final class DecimalKernels {
  private static final long[] POWERS_OF_TEN = new long[19];

  static {
    POWERS_OF_TEN[0] = 1;
    for (int i = 1; i < POWERS_OF_TEN.length; i++) {
      POWERS_OF_TEN[i] = 10 * POWERS_OF_TEN[i - 1];
    }
  }

  private final StringFactory strings;

  DecimalKernels(Jvm jvm) {
    strings = new StringFactory(jvm);
  }

  @Native(leaf = true)
  Object toString(int number) {
    return toString((long) number);
  }

  @Native(leaf = true)
  Object toString(long number) {
    byte[] text = strings.newBytes(stringSize(number));
    write(number, text, Chars.LATIN1, text.length);
    return strings.wrap(text, Chars.LATIN1);
  }

  @Native(leaf = true)
  static int stringSize(int number) {
    return stringSize((long) number);
  }

  @Native(leaf = true)
  static int stringSize(long number) {
    // The bits tell the digits to within one: 1233 / 4096 is just below the logarithm of 2.
    long magnitude = Math.abs(Math.max(number, -Long.MAX_VALUE)) | 1;
    int fewest = ((Long.SIZE - Long.numberOfLeadingZeros(magnitude)) * 1233) >> 12;
    int digits = magnitude >= POWERS_OF_TEN[fewest] ? fewest + 1 : fewest;
    return number < 0 ? digits + 1 : digits;
  }

  /** Writes a number so that it ends before {@code end}. The loop costs less than a call. */
  static void write(long number, byte[] text, int coder, int end) {
    int at = end;
    long rest = -Math.abs(number);
    do {
      long quotient = rest / 10;
      Chars.put(text, coder, --at, '0' + (int) (quotient * 10 - rest));
      rest = quotient;
    } while (rest != 0);
    if (number < 0) {
      Chars.put(text, coder, at - 1, '-');
    }
  }
}
