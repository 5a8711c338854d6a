package dev.granita.natives.kernel;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;

/** Integers as decimal text. Digits come from the negative value, which every long has. */
@Natives({"java/lang/Integer", "java/lang/Long", "jdk/internal/util/DecimalDigits"})
final class DecimalKernels {
  private static final int MAX_DIGITS = 19;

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
  @TruffleBoundary
  static int stringSize(long number) {
    long negative = -Math.abs(number);
    int digits = 1;
    for (long limit = -10; digits < MAX_DIGITS && negative <= limit; limit *= 10) {
      digits++;
    }
    return number < 0 ? digits + 1 : digits;
  }

  /** Writes a number so that it ends before {@code end}. */
  @TruffleBoundary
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
