package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.granita.model.InstanceClass;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;

/** A guest {@code BigInteger}, as a number. It reads the fields, so a subclass cannot lie. */
@ExportLibrary(InteropLibrary.class)
final class BigIntegerValue extends GuestValue {
  private final BigInteger number;

  BigIntegerValue(ValueType type, Object object) {
    super(type, object);
    InstanceClass root = border.jvm.classes().bootClass("java/math/BigInteger");
    int[] words = root.slot("mag").getObject(object) instanceof int[] set ? set : new int[0];
    ByteBuffer magnitude = ByteBuffer.allocate(words.length * Integer.BYTES);
    magnitude.asIntBuffer().put(words);
    number = new BigInteger(root.slot("signum").getInt(object) < 0 ? -1 : 1, magnitude.array());
  }

  @ExportMessage(name = "isNumber")
  @ExportMessage(name = "fitsInBigInteger")
  boolean isNumber() {
    return true;
  }

  @ExportMessage
  BigInteger asBigInteger() {
    return number;
  }

  @TruffleBoundary
  private boolean fitsIn(int bits) {
    return number.bitLength() < bits;
  }

  @TruffleBoundary
  private long asInteger(int bits) throws UnsupportedMessageException {
    if (!fitsIn(bits)) {
      throw UnsupportedMessageException.create();
    }
    return number.longValue();
  }

  @ExportMessage
  boolean fitsInByte() {
    return fitsIn(Byte.SIZE);
  }

  @ExportMessage
  byte asByte() throws UnsupportedMessageException {
    return (byte) asInteger(Byte.SIZE);
  }

  @ExportMessage
  boolean fitsInShort() {
    return fitsIn(Short.SIZE);
  }

  @ExportMessage
  short asShort() throws UnsupportedMessageException {
    return (short) asInteger(Short.SIZE);
  }

  @ExportMessage
  boolean fitsInInt() {
    return fitsIn(Integer.SIZE);
  }

  @ExportMessage
  int asInt() throws UnsupportedMessageException {
    return (int) asInteger(Integer.SIZE);
  }

  @ExportMessage
  boolean fitsInLong() {
    return fitsIn(Long.SIZE);
  }

  @ExportMessage
  long asLong() throws UnsupportedMessageException {
    return asInteger(Long.SIZE);
  }

  private boolean isExactly(double rounded) {
    return Double.isFinite(rounded) && new BigDecimal(rounded).toBigInteger().equals(number);
  }

  @ExportMessage
  @TruffleBoundary
  boolean fitsInFloat() {
    return isExactly(number.floatValue());
  }

  @ExportMessage
  @TruffleBoundary
  float asFloat() throws UnsupportedMessageException {
    if (!fitsInFloat()) {
      throw UnsupportedMessageException.create();
    }
    return number.floatValue();
  }

  @ExportMessage
  @TruffleBoundary
  boolean fitsInDouble() {
    return isExactly(number.doubleValue());
  }

  @ExportMessage
  @TruffleBoundary
  double asDouble() throws UnsupportedMessageException {
    if (!fitsInDouble()) {
      throw UnsupportedMessageException.create();
    }
    return number.doubleValue();
  }

  @Override
  String display(boolean mayRunCode) {
    return number.toString();
  }
}
