package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.InvalidArrayIndexException;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;

/** A guest {@code Map.Entry}, as an array of its key and its value. */
@ExportLibrary(InteropLibrary.class)
final class EntryValue extends GuestValue {
  private static final JdkMethod KEY =
      JdkMethod.of("java/util/Map$Entry.getKey()Ljava/lang/Object;");
  private static final JdkMethod VALUE =
      JdkMethod.of("java/util/Map$Entry.getValue()Ljava/lang/Object;");
  private static final JdkMethod SET_VALUE =
      JdkMethod.of("java/util/Map$Entry.setValue(Ljava/lang/Object;)Ljava/lang/Object;");

  EntryValue(ValueType type, Object entry) {
    super(type, entry);
  }

  @ExportMessage
  boolean hasArrayElements() {
    return true;
  }

  @ExportMessage
  long getArraySize() {
    return 2;
  }

  @ExportMessage
  boolean isArrayElementReadable(long index) {
    return index == 0 || index == 1;
  }

  @ExportMessage
  boolean isArrayElementModifiable(long index) {
    return index == 1;
  }

  @ExportMessage
  boolean isArrayElementInsertable(long index) {
    return false;
  }

  @ExportMessage
  Object readArrayElement(long index) throws InvalidArrayIndexException {
    if (!isArrayElementReadable(index)) {
      throw InvalidArrayIndexException.create(index);
    }
    return border.toInterop(border.call(index == 0 ? KEY : VALUE, object()));
  }

  @ExportMessage
  @TruffleBoundary
  void writeArrayElement(long index, Object value)
      throws InvalidArrayIndexException, UnsupportedTypeException {
    if (!isArrayElementModifiable(index)) {
      throw InvalidArrayIndexException.create(index);
    }
    border.call(SET_VALUE, object(), border.anyObject().toGuest(value));
  }
}
