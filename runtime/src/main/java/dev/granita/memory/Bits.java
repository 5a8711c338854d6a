package dev.granita.memory;

import dev.granita.classfile.Kind;
import dev.granita.model.HostMemory;
import java.nio.ByteOrder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Primitive variables as raw bits, so that each operation is written once for all kinds. Bits are
 * extended to a long as their kind would be: with zeros for a char, else with the sign.
 */
final class Bits {
  private static final boolean IS_BIG_ENDIAN = ByteOrder.nativeOrder() == ByteOrder.BIG_ENDIAN;

  private Bits() {}

  /** The bits of a value that is boxed as in a call. */
  static long of(Kind kind, @Nullable Object boxed) {
    Objects.requireNonNull(boxed);
    if (kind == Kind.LONG) {
      return (Long) boxed;
    } else if (kind == Kind.DOUBLE) {
      return Double.doubleToRawLongBits((Double) boxed);
    } else if (kind == Kind.FLOAT) {
      return Float.floatToRawIntBits((Float) boxed);
    }
    return kind.narrow((Integer) boxed);
  }

  static Object box(Kind kind, long bits) {
    return switch (kind) {
      case LONG -> (Object) bits;
      case DOUBLE -> (Object) Double.longBitsToDouble(bits);
      case FLOAT -> (Object) Float.intBitsToFloat((int) bits);
      case BOOLEAN -> (Object) (bits != 0 ? 1 : 0);
      default -> (Object) (int) bits;
    };
  }

  /** For a kind of two bytes or more. */
  static long reverseBytes(Kind kind, long bits) {
    if (kind.isWide()) {
      return Long.reverseBytes(bits);
    }
    return kind.bytes() == Integer.BYTES
        ? Integer.reverseBytes((int) bits)
        : kind.narrow(Short.reverseBytes((short) bits));
  }

  static long sum(Kind kind, long left, long right) {
    if (kind == Kind.DOUBLE) {
      return Double.doubleToRawLongBits(
          Double.longBitsToDouble(left) + Double.longBitsToDouble(right));
    } else if (kind == Kind.FLOAT) {
      return Float.floatToRawIntBits(
          Float.intBitsToFloat((int) left) + Float.intBitsToFloat((int) right));
    }
    return left + right;
  }

  static long read(Kind kind, @Nullable Object base, long offset, boolean ordered) {
    return kind.isWide()
        ? HostMemory.getLong(base, offset, ordered)
        : HostMemory.getInt(kind == Kind.FLOAT ? Kind.INT : kind, base, offset, ordered);
  }

  static void write(Kind kind, @Nullable Object base, long offset, boolean ordered, long bits) {
    if (kind.isWide()) {
      HostMemory.putLong(base, offset, ordered, bits);
    } else {
      HostMemory.putInt(kind == Kind.FLOAT ? Kind.INT : kind, base, offset, ordered, (int) bits);
    }
  }

  static boolean compareAndSet(
      Kind kind, @Nullable Object base, long offset, long expected, long bits) {
    if (kind.isWide()) {
      return HostMemory.compareAndSetLong(base, offset, expected, bits);
    } else if (kind.bytes() == Integer.BYTES) {
      return HostMemory.compareAndSetInt(base, offset, (int) expected, (int) bits);
    }
    return compareAndSetWithinWord(kind.bytes(), base, offset, (int) expected, (int) bits);
  }

  /** The host pads objects and blocks to whole words, so the enclosing word is always there. */
  private static boolean compareAndSetWithinWord(
      int bytes, @Nullable Object base, long offset, int expected, int bits) {
    int position = (int) offset & (Integer.BYTES - 1);
    long wordOffset = offset - position;
    int shift = Byte.SIZE * (IS_BIG_ENDIAN ? Integer.BYTES - bytes - position : position);
    int mask = ((1 << (Byte.SIZE * bytes)) - 1) << shift;
    while (true) {
      int word = HostMemory.getInt(Kind.INT, base, wordOffset, true);
      if (((word ^ (expected << shift)) & mask) != 0) {
        return false;
      } else if (HostMemory.compareAndSetInt(
          base, wordOffset, word, (word & ~mask) | ((bits << shift) & mask))) {
        return true;
      }
    }
  }
}
