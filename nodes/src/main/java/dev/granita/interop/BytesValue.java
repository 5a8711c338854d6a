package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.InvalidBufferOffsetException;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import java.nio.ByteOrder;

/** A guest object that may be a buffer. Subclasses copy bytes, and this makes numbers of them. */
@ExportLibrary(InteropLibrary.class)
abstract class BytesValue extends GuestValue {
  BytesValue(ValueType type, Object object) {
    super(type, object);
  }

  abstract int byteCount();

  abstract boolean isReadOnly();

  abstract void copyOut(int offset, byte[] bytes);

  abstract void copyIn(int offset, byte[] bytes);

  @ExportMessage
  boolean hasBufferElements() {
    return true;
  }

  @ExportMessage
  @TruffleBoundary
  final long getBufferSize() throws UnsupportedMessageException {
    if (!hasBufferElements()) {
      throw UnsupportedMessageException.create();
    }
    return byteCount();
  }

  @ExportMessage
  @TruffleBoundary
  final boolean isBufferWritable() throws UnsupportedMessageException {
    if (!hasBufferElements()) {
      throw UnsupportedMessageException.create();
    }
    return !isReadOnly();
  }

  private int checked(long offset, int length)
      throws UnsupportedMessageException, InvalidBufferOffsetException {
    if (getBufferSize() - length < offset || offset < 0 || length < 0) {
      throw InvalidBufferOffsetException.create(offset, length);
    }
    return (int) offset;
  }

  @TruffleBoundary
  private long read(ByteOrder order, long offset, int length)
      throws UnsupportedMessageException, InvalidBufferOffsetException {
    byte[] bytes = new byte[length];
    copyOut(checked(offset, length), bytes);
    long bits = 0;
    for (int i = 0; i < length; i++) {
      bits |= (bytes[i] & 0xffL) << shiftOf(order, i, length);
    }
    return bits;
  }

  @TruffleBoundary
  private void write(ByteOrder order, long offset, int length, long bits)
      throws UnsupportedMessageException, InvalidBufferOffsetException {
    if (!isBufferWritable()) {
      throw UnsupportedMessageException.create();
    }
    byte[] bytes = new byte[length];
    for (int i = 0; i < length; i++) {
      bytes[i] = (byte) (bits >> shiftOf(order, i, length));
    }
    copyIn(checked(offset, length), bytes);
  }

  private static int shiftOf(ByteOrder order, int index, int length) {
    return Byte.SIZE * (order == ByteOrder.LITTLE_ENDIAN ? index : length - 1 - index);
  }

  @ExportMessage
  @TruffleBoundary
  final void readBuffer(long offset, byte[] destination, int destinationOffset, int length)
      throws UnsupportedMessageException, InvalidBufferOffsetException {
    int start = checked(offset, length);
    // The guest must not get hold of the host's array.
    byte[] bytes = new byte[length];
    copyOut(start, bytes);
    System.arraycopy(bytes, 0, destination, destinationOffset, length);
  }

  @ExportMessage
  final byte readBufferByte(long offset)
      throws UnsupportedMessageException, InvalidBufferOffsetException {
    return (byte) read(ByteOrder.BIG_ENDIAN, offset, Byte.BYTES);
  }

  @ExportMessage
  final void writeBufferByte(long offset, byte value)
      throws UnsupportedMessageException, InvalidBufferOffsetException {
    write(ByteOrder.BIG_ENDIAN, offset, Byte.BYTES, value);
  }

  @ExportMessage
  final short readBufferShort(ByteOrder order, long offset)
      throws UnsupportedMessageException, InvalidBufferOffsetException {
    return (short) read(order, offset, Short.BYTES);
  }

  @ExportMessage
  final void writeBufferShort(ByteOrder order, long offset, short value)
      throws UnsupportedMessageException, InvalidBufferOffsetException {
    write(order, offset, Short.BYTES, value);
  }

  @ExportMessage
  final int readBufferInt(ByteOrder order, long offset)
      throws UnsupportedMessageException, InvalidBufferOffsetException {
    return (int) read(order, offset, Integer.BYTES);
  }

  @ExportMessage
  final void writeBufferInt(ByteOrder order, long offset, int value)
      throws UnsupportedMessageException, InvalidBufferOffsetException {
    write(order, offset, Integer.BYTES, value);
  }

  @ExportMessage
  final long readBufferLong(ByteOrder order, long offset)
      throws UnsupportedMessageException, InvalidBufferOffsetException {
    return read(order, offset, Long.BYTES);
  }

  @ExportMessage
  final void writeBufferLong(ByteOrder order, long offset, long value)
      throws UnsupportedMessageException, InvalidBufferOffsetException {
    write(order, offset, Long.BYTES, value);
  }

  @ExportMessage
  final float readBufferFloat(ByteOrder order, long offset)
      throws UnsupportedMessageException, InvalidBufferOffsetException {
    return Float.intBitsToFloat(readBufferInt(order, offset));
  }

  @ExportMessage
  final void writeBufferFloat(ByteOrder order, long offset, float value)
      throws UnsupportedMessageException, InvalidBufferOffsetException {
    writeBufferInt(order, offset, Float.floatToRawIntBits(value));
  }

  @ExportMessage
  final double readBufferDouble(ByteOrder order, long offset)
      throws UnsupportedMessageException, InvalidBufferOffsetException {
    return Double.longBitsToDouble(readBufferLong(order, offset));
  }

  @ExportMessage
  final void writeBufferDouble(ByteOrder order, long offset, double value)
      throws UnsupportedMessageException, InvalidBufferOffsetException {
    writeBufferLong(order, offset, Double.doubleToRawLongBits(value));
  }
}
