package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.InvalidArrayIndexException;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;

/** A guest {@code List}, as an array that can grow at its end and shrink anywhere. */
@ExportLibrary(InteropLibrary.class)
final class ListValue extends GuestValue {
  private static final JdkMethod SIZE = JdkMethod.of("java/util/List.size()I");
  private static final JdkMethod GET = JdkMethod.of("java/util/List.get(I)Ljava/lang/Object;");
  private static final JdkMethod SET =
      JdkMethod.of("java/util/List.set(ILjava/lang/Object;)Ljava/lang/Object;");
  private static final JdkMethod ADD = JdkMethod.of("java/util/List.add(Ljava/lang/Object;)Z");
  private static final JdkMethod REMOVE =
      JdkMethod.of("java/util/List.remove(I)Ljava/lang/Object;");

  ListValue(ValueType type, Object list) {
    super(type, list);
  }

  @ExportMessage
  boolean hasArrayElements() {
    return true;
  }

  @ExportMessage
  long getArraySize() {
    return border.callInt(SIZE, object());
  }

  @ExportMessage(name = "isArrayElementReadable")
  @ExportMessage(name = "isArrayElementModifiable")
  @ExportMessage(name = "isArrayElementRemovable")
  boolean hasElement(long index) {
    return index >= 0 && index < getArraySize();
  }

  @ExportMessage
  boolean isArrayElementInsertable(long index) {
    return index == getArraySize();
  }

  @ExportMessage
  Object readArrayElement(long index) throws InvalidArrayIndexException {
    return border.toInterop(border.call(GET, object(), checked(index)));
  }

  @ExportMessage
  @TruffleBoundary
  void writeArrayElement(long index, Object value)
      throws InvalidArrayIndexException, UnsupportedTypeException {
    if (isArrayElementInsertable(index)) {
      border.call(ADD, object(), border.anyObject().toGuest(value));
    } else {
      border.call(SET, object(), checked(index), border.anyObject().toGuest(value));
    }
  }

  @ExportMessage
  void removeArrayElement(long index) throws InvalidArrayIndexException {
    border.call(REMOVE, object(), checked(index));
  }

  private int checked(long index) throws InvalidArrayIndexException {
    if (!hasElement(index)) {
      throw InvalidArrayIndexException.create(index);
    }
    return (int) index;
  }
}
