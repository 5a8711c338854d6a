package dev.granita.interop;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import org.jspecify.annotations.Nullable;

/** The methods of one name, read as a member. A static method has no receiver. */
@ExportLibrary(InteropLibrary.class)
final class BoundMethod extends JavaValue {
  private final Overloads overloads;
  private final @Nullable Object receiver;

  BoundMethod(Overloads overloads, @Nullable Object receiver) {
    this.overloads = overloads;
    this.receiver = receiver;
  }

  @ExportMessage
  boolean isExecutable() {
    return true;
  }

  @ExportMessage
  Object execute(Object[] arguments, @Cached CallGuestNode call)
      throws ArityException, UnsupportedTypeException {
    return call.execute(overloads, receiver, arguments);
  }

  @ExportMessage
  @Override
  Object toDisplayString(boolean allowSideEffects) {
    return overloads.toString();
  }
}
