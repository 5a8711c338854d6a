package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.InvalidArrayIndexException;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.granita.model.ArrayClass;
import dev.granita.model.ReferenceArrays;
import java.lang.reflect.Array;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A guest array. A byte array is a buffer too. */
@ExportLibrary(InteropLibrary.class)
final class ArrayValue extends BytesValue {
  private static final String LENGTH = "length";
  private static final int SHOWN_ELEMENTS = 100;

  ArrayValue(ValueType type, Object array) {
    super(type, array);
  }

  /** Stores a value, boxed as in a call, that is of the array's component type. */
  static void store(Object array, int index, ExpectedType element, @Nullable Object value) {
    if (array instanceof Object[] references) {
      element.border.store(value, () -> ReferenceArrays.set(references, index, value));
    } else {
      Array.set(array, index, element.border.toInterop(element.kind, value));
    }
  }

  @Override
  @Nullable Object pseudoMember(String name) {
    return name.equals(LENGTH) ? (Object) ReferenceArrays.length(object()) : null;
  }

  @Override
  List<String> pseudoMemberNames() {
    return List.of(LENGTH);
  }

  @ExportMessage
  boolean hasArrayElements() {
    return true;
  }

  @ExportMessage
  long getArraySize() {
    return ReferenceArrays.length(object());
  }

  @ExportMessage(name = "isArrayElementReadable")
  @ExportMessage(name = "isArrayElementModifiable")
  boolean hasElement(long index) {
    return index >= 0 && index < getArraySize();
  }

  @ExportMessage
  boolean isArrayElementInsertable(long index) {
    return false;
  }

  @ExportMessage
  Object readArrayElement(long index) throws InvalidArrayIndexException {
    return elementAt(checked(index));
  }

  private Object elementAt(int index) {
    if (object() instanceof Object[] references) {
      return border.toInterop(ReferenceArrays.get(references, index));
    } else if (object() instanceof int[] ints) {
      return ints[index];
    } else if (object() instanceof double[] doubles) {
      return doubles[index];
    }
    return object() instanceof byte[] bytes ? (Object) bytes[index] : otherElementAt(index);
  }

  @TruffleBoundary
  private Object otherElementAt(int index) {
    return Array.get(object(), index);
  }

  @ExportMessage
  @TruffleBoundary
  void writeArrayElement(long index, Object value)
      throws InvalidArrayIndexException, UnsupportedTypeException {
    ExpectedType element = border.typeOf(((ArrayClass) type.type).component()).expected();
    store(object(), checked(index), element, element.toGuest(value));
  }

  private int checked(long index) throws InvalidArrayIndexException {
    if (!hasElement(index)) {
      throw InvalidArrayIndexException.create(index);
    }
    return (int) index;
  }

  @ExportMessage
  @Override
  boolean hasIterator() {
    return true;
  }

  @ExportMessage
  @TruffleBoundary
  @Override
  Object getIterator() throws UnsupportedMessageException {
    return InteropLibrary.getUncached().getIterator(new Elements(this));
  }

  /** Has the iterator that interop gives to anything with elements. */
  @ExportLibrary(InteropLibrary.class)
  record Elements(ArrayValue array) implements TruffleObject {
    @ExportMessage
    boolean hasArrayElements() {
      return true;
    }

    @ExportMessage
    long getArraySize() {
      return array.getArraySize();
    }

    @ExportMessage
    boolean isArrayElementReadable(long index) {
      return array.hasElement(index);
    }

    @ExportMessage
    Object readArrayElement(long index) throws InvalidArrayIndexException {
      return array.readArrayElement(index);
    }
  }

  @ExportMessage
  @Override
  boolean hasBufferElements() {
    return object() instanceof byte[];
  }

  @Override
  int byteCount() {
    return ((byte[]) object()).length;
  }

  @Override
  boolean isReadOnly() {
    return false;
  }

  @Override
  void copyOut(int offset, byte[] bytes) {
    System.arraycopy((byte[]) object(), offset, bytes, 0, bytes.length);
  }

  @Override
  void copyIn(int offset, byte[] bytes) {
    System.arraycopy(bytes, 0, (byte[]) object(), offset, bytes.length);
  }

  /** An array within an array shows only its length, since it may contain itself. */
  @Override
  String display(boolean mayRunCode) {
    StringJoiner text = new StringJoiner(", ", "[", "]");
    for (int i = 0; i < Math.min(getArraySize(), SHOWN_ELEMENTS); i++) {
      Object element = elementAt(i);
      if (element instanceof ArrayValue inner) {
        text.add(Scalars.typeName(inner).replaceFirst("\\[", "[" + inner.getArraySize()));
      } else {
        text.add(new LanguageView(border, element).toDisplayString(mayRunCode).toString());
      }
    }
    return (getArraySize() > SHOWN_ELEMENTS ? text.add("...") : text).toString();
  }
}
