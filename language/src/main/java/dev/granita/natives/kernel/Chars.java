package dev.granita.natives.kernel;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import java.nio.ByteOrder;

/**
 * The characters of a string or a builder, in the JDK's form: one byte each if the coder is 0, and
 * two in the processor's order if it is 1. Indexes count characters, and the caller has checked
 * them. Loops are behind boundaries, and take only arrays, so that the strings do not escape.
 */
final class Chars {
  static final int LATIN1 = 0;
  static final int UTF16 = 1;
  static final int MAX_LATIN1 = 0xFF;

  private static final int FIRST_BYTE_SHIFT =
      ByteOrder.nativeOrder() == ByteOrder.BIG_ENDIAN ? 8 : 0;
  private static final int SECOND_BYTE_SHIFT = 8 - FIRST_BYTE_SHIFT;

  private Chars() {}

  static char get(byte[] text, int coder, int index) {
    return coder == LATIN1 ? (char) (text[index] & 0xFF) : getWide(text, index);
  }

  static char getWide(byte[] text, int index) {
    return (char)
        (((text[2 * index] & 0xFF) << FIRST_BYTE_SHIFT)
            | ((text[2 * index + 1] & 0xFF) << SECOND_BYTE_SHIFT));
  }

  static void put(byte[] text, int coder, int index, int character) {
    if (coder == LATIN1) {
      text[index] = (byte) character;
    } else {
      text[2 * index] = (byte) (character >> FIRST_BYTE_SHIFT);
      text[2 * index + 1] = (byte) (character >> SECOND_BYTE_SHIFT);
    }
  }

  /** Copies to a text whose coder is at least as wide. */
  static void copy(
      byte[] source, int coder, int from, byte[] target, int targetCoder, int to, int count) {
    if (coder == targetCoder) {
      System.arraycopy(source, from << coder, target, to << coder, count << coder);
    } else {
      widen(source, from, target, to, count);
    }
  }

  @TruffleBoundary
  static void widen(byte[] latin1, int from, byte[] utf16, int to, int count) {
    for (int i = 0; i < count; i++) {
      put(utf16, UTF16, to + i, latin1[from + i] & 0xFF);
    }
  }

  /** Copies up to the first character that is not Latin-1, and returns how many it copied. */
  @TruffleBoundary
  static int narrow(byte[] utf16, int from, byte[] latin1, int to, int count) {
    for (int i = 0; i < count; i++) {
      char character = getWide(utf16, from + i);
      if (character > MAX_LATIN1) {
        return i;
      }
      latin1[to + i] = (byte) character;
    }
    return count;
  }

  /** Copies up to the first character above {@code max}, and returns how many it copied. */
  @TruffleBoundary
  static int narrow(char[] source, int from, byte[] target, int to, int count, int max) {
    for (int i = 0; i < count; i++) {
      char character = source[from + i];
      if (character > max) {
        return i;
      }
      target[to + i] = (byte) character;
    }
    return count;
  }

  @TruffleBoundary
  static boolean fitsLatin1(byte[] utf16) {
    for (int i = 0; i < utf16.length / 2; i++) {
      if (getWide(utf16, i) > MAX_LATIN1) {
        return false;
      }
    }
    return true;
  }

  @TruffleBoundary
  static void toArray(byte[] text, int coder, int from, char[] target, int to, int count) {
    for (int i = 0; i < count; i++) {
      target[to + i] = get(text, coder, from + i);
    }
  }

  @TruffleBoundary
  static void fromArray(char[] source, int from, byte[] utf16, int count) {
    for (int i = 0; i < count; i++) {
      put(utf16, UTF16, i, source[from + i]);
    }
  }

  @TruffleBoundary
  static void replace(byte[] latin1, byte original, byte replacement, byte[] target) {
    for (int i = 0; i < latin1.length; i++) {
      target[i] = latin1[i] == original ? replacement : latin1[i];
    }
  }

  /**
   * What {@code String.hashCode} specifies. Four characters a step shorten the chain of products.
   */
  @TruffleBoundary
  static int hash(byte[] text, int coder) {
    int length = text.length >> coder;
    int hash = 0;
    int i = 0;
    for (; i < length - 3; i += 4) {
      hash =
          31 * 31 * 31 * 31 * hash
              + (31 * 31 * 31 * get(text, coder, i)
                  + 31 * 31 * get(text, coder, i + 1)
                  + 31 * get(text, coder, i + 2)
                  + get(text, coder, i + 3));
    }
    for (; i < length; i++) {
      hash = 31 * hash + get(text, coder, i);
    }
    return hash;
  }
}
