package dev.granita.natives.kernel;

import static dev.granita.call.Declined.requireRange;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;

/** The runs of ASCII that charsets and modified UTF-8 copy as they are. */
@Natives("java/lang/StringCoding")
final class AsciiKernels {
  private static final int MAX_ASCII = 0x7F;

  private AsciiKernels() {}

  @Native(leaf = true)
  static int countPositives(byte[] bytes, int from, int count) {
    requireRange(from, count, bytes.length);
    return runOfAtLeast(0, bytes, from, count);
  }

  @Native(leaf = true)
  static int countNonZeroAsciiLatin1(byte[] bytes, int from, int count) {
    requireRange(from, count, bytes.length);
    return runOfAtLeast(1, bytes, from, count);
  }

  @Native(leaf = true)
  static int implEncodeAsciiArray(char[] source, int from, byte[] target, int to, int count) {
    requireRange(from, count, source.length);
    requireRange(to, count, target.length);
    return Chars.narrow(source, from, target, to, count, MAX_ASCII);
  }

  @TruffleBoundary
  private static int runOfAtLeast(int least, byte[] bytes, int from, int count) {
    for (int i = 0; i < count; i++) {
      if (bytes[from + i] < least) {
        return i;
      }
    }
    return count;
  }
}
