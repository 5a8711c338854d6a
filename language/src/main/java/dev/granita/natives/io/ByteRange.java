package dev.granita.natives.io;

import dev.granita.model.Throw;
import java.nio.ByteBuffer;

/** The part of a guest array that a native is given. */
public final class ByteRange {
  private ByteRange() {}

  /** A view of the range, or the guest's {@code IndexOutOfBoundsException}. */
  public static ByteBuffer of(byte[] array, int offset, int length) {
    if (offset < 0 || length < 0 || length > array.length - offset) {
      throw Throw.of("java/lang/IndexOutOfBoundsException", null);
    }
    return ByteBuffer.wrap(array, offset, length);
  }
}
