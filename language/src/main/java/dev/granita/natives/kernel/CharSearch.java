package dev.granita.natives.kernel;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;
import java.util.Arrays;

/**
 * Searches and comparisons in the arrays that {@link Chars} describes. Indexes are checked already.
 */
final class CharSearch {
  /** Below this, a loop is done before the host's vectorized comparison has started. */
  private static final int MIN_VECTORIZED_BYTES = 8;

  private CharSearch() {}

  /**
   * Takes arrays of one length. The host's comparison is a call, which the first byte often saves.
   */
  static boolean areEqual(byte[] one, byte[] other) {
    return one.length == 0
        || (one[0] == other[0] && (one.length == 1 || Arrays.equals(one, other)));
  }

  /** The first index in {@code [from, to)} that has the character, or -1. */
  @TruffleBoundary
  static int first(byte[] text, int coder, int character, int from, int to) {
    for (int i = from; i < to; i++) {
      if (Chars.get(text, coder, i) == character) {
        return i;
      }
    }
    return -1;
  }

  /** The last index up to {@code from} that has the character, or -1. */
  @TruffleBoundary
  static int last(byte[] text, int coder, int character, int from) {
    for (int i = from; i >= 0; i--) {
      if (Chars.get(text, coder, i) == character) {
        return i;
      }
    }
    return -1;
  }

  /**
   * The first place in {@code [from, to)} of the {@code count} first characters of a word, or -1.
   */
  @TruffleBoundary
  static int first(
      Node site, byte[] text, int coder, int from, int to, byte[] word, int wordCoder, int count) {
    char initial = Chars.get(word, wordCoder, 0);
    int end = to - count + 1;
    int at = first(text, coder, initial, from, end);
    while (at >= 0 && mismatch(text, coder, at, word, wordCoder, count) >= 0) {
      TruffleSafepoint.poll(site);
      at = first(text, coder, initial, at + 1, end);
    }
    return at;
  }

  /**
   * The first of {@code count} characters in which a word differs from a text at {@code at}, or -1.
   */
  @TruffleBoundary
  private static int mismatch(
      byte[] text, int coder, int at, byte[] word, int wordCoder, int count) {
    if (coder == wordCoder && count << coder >= MIN_VECTORIZED_BYTES) {
      return Arrays.mismatch(text, at << coder, (at + count) << coder, word, 0, count << coder)
          >> coder;
    }
    return shortMismatch(text, coder, at, word, wordCoder, count);
  }

  /** The same with no call, for a word that is likely to be short or to differ early. */
  static int shortMismatch(byte[] text, int coder, int at, byte[] word, int wordCoder, int count) {
    for (int i = 0; i < count; i++) {
      if (Chars.get(text, coder, at + i) != Chars.get(word, wordCoder, i)) {
        return i;
      }
    }
    return -1;
  }

  /** What {@code String.compareTo} specifies. */
  @TruffleBoundary
  static int compare(byte[] text, int coder, byte[] other, int otherCoder) {
    int length = text.length >> coder;
    int otherLength = other.length >> otherCoder;
    int at = mismatch(text, coder, 0, other, otherCoder, Math.min(length, otherLength));
    return at < 0
        ? length - otherLength
        : Chars.get(text, coder, at) - Chars.get(other, otherCoder, at);
  }
}
