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

  private record Answer(@Nullable Object value) {}

  // Interop needs "has" and "get" to agree. Two calls of the guest may not, as on a full stack.
  private @Nullable Answer message;
  private @Nullable Answer cause;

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

  private @Nullable Object message() {
    if (message == null) {
      message = new Answer(ask(MESSAGE));
    }
    return message.value;
  }

  private @Nullable Object cause() {
    if (cause == null) {
      cause = new Answer(ask(CAUSE));
    }
    return cause.value;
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
    // Made first, because a stack that is nearly full has no room for the replay.
    ThrownException withoutTrace = new ThrownException(this, null);
    try {
      if (ask(TRACE) instanceof Object[] elements) {
        TraceReplay.raise(this, elements);
      }
    } catch (StackOverflowError _) {
      // The exception matters more than its trace.
    }
    throw withoutTrace;
  }

  @ExportMessage
  boolean hasExceptionMessage() {
    return message() != null;
  }

  @ExportMessage
  Object getExceptionMessage() throws UnsupportedMessageException {
    return present(message());
  }

  @ExportMessage
  boolean hasExceptionCause() {
    return cause() != null;
  }

  @ExportMessage
  Object getExceptionCause() throws UnsupportedMessageException {
    return present(cause());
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
