package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.ExceptionType;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.granita.model.GuestException;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import org.jspecify.annotations.Nullable;

/** A guest {@code Throwable}, as an exception. */
@ExportLibrary(InteropLibrary.class)
final class ThrowableValue extends GuestValue {
  private static final JdkMethod MESSAGE =
      JdkMethod.of("java/lang/Throwable.getMessage()Ljava/lang/String;");
  private static final JdkMethod CAUSE =
      JdkMethod.of("java/lang/Throwable.getCause()Ljava/lang/Throwable;");
  private static final JdkMethod TRACE =
      JdkMethod.of("java/lang/Throwable.getStackTrace()[Ljava/lang/StackTraceElement;");

  ThrowableValue(ValueType type, Object throwable) {
    super(type, throwable);
  }

  /** An exception is described while another is in flight, so an override that fails gives null. */
  @TruffleBoundary
  private @Nullable Object ask(JdkMethod named) {
    GuestMethod method = named.in(border.jvm.classes());
    return border.enter(
        () -> {
          try {
            return method.invokeVirtual(object());
          } catch (GuestException _) {
            return null;
          }
        });
  }

  @ExportMessage
  boolean isException() {
    return true;
  }

  @ExportMessage
  ExceptionType getExceptionType() {
    return ExceptionType.RUNTIME_ERROR;
  }

  @ExportMessage
  @TruffleBoundary
  RuntimeException throwException() {
    Object[] elements = ask(TRACE) instanceof Object[] trace ? trace : new Object[0];
    throw TraceReplay.raise(this, elements);
  }

  @ExportMessage
  boolean hasExceptionMessage() {
    return ask(MESSAGE) != null;
  }

  @ExportMessage
  Object getExceptionMessage() throws UnsupportedMessageException {
    return present(ask(MESSAGE));
  }

  @ExportMessage
  boolean hasExceptionCause() {
    return ask(CAUSE) != null;
  }

  @ExportMessage
  Object getExceptionCause() throws UnsupportedMessageException {
    return present(ask(CAUSE));
  }

  private Object present(@Nullable Object answer) throws UnsupportedMessageException {
    if (answer == null) {
      throw UnsupportedMessageException.create();
    }
    return border.toInterop(answer);
  }

  @Override
  String display(boolean mayRunCode) {
    return mayRunCode
        ? super.display(true)
        : new GuestException((GuestObject) object()).getMessage();
  }
}
