package dev.granita.interop;

import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;

/** The guest's {@code null}, and the result of a void method. */
@ExportLibrary(InteropLibrary.class)
final class NullValue extends JavaValue {
  static final NullValue INSTANCE = new NullValue();

  private NullValue() {}

  @ExportMessage
  boolean isNull() {
    return true;
  }

  @ExportMessage
  @Override
  Object toDisplayString(boolean allowSideEffects) {
    return "null";
  }
}
