package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.interop.ExceptionType;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.InvalidArrayIndexException;
import com.oracle.truffle.api.interop.StopIterationException;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import dev.granita.model.GuestException;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.Throw;
import org.jspecify.annotations.Nullable;

/** Makes guest exceptions of what goes wrong in foreign code. */
final class ForeignFailures {
  private ForeignFailures() {}

  /** For a message that the foreign value did not take. */
  @TruffleBoundary
  static GuestException refusal(InteropException refusal, String subject) {
    if (refusal instanceof InvalidArrayIndexException bad) {
      return Throw.of(
          "java/lang/IndexOutOfBoundsException",
          "Index " + bad.getInvalidIndex() + " of " + subject);
    } else if (refusal instanceof StopIterationException) {
      return Throw.of("java/util/NoSuchElementException", null);
    } else if (refusal instanceof UnsupportedTypeException || refusal instanceof ArityException) {
      return Throw.illegalArgument(subject + ": " + refusal.getMessage());
    }
    return Throw.of(
        "java/lang/UnsupportedOperationException",
        subject + ": the value lacks this operation, or the HostAccess does not allow it");
  }

  /** For an exception that foreign code threw. One that ends or interrupts the guest passes by. */
  @TruffleBoundary
  static RuntimeException thrown(
      Border border, AbstractTruffleException exception, @Nullable GuestMethod called) {
    GuestValue own = border.own(exception);
    if (own != null) {
      return new GuestException((GuestObject) own.object());
    } else if (exception instanceof GuestException || isUnwinding(border, exception)) {
      return exception;
    }
    GuestException twin = HostExceptions.twinOf(border, exception, called);
    return twin != null
        ? twin
        : new GuestException((GuestObject) Form.EXCEPTION.make(border.anyObject(), exception));
  }

  private static boolean isUnwinding(Border border, AbstractTruffleException exception) {
    try {
      ExceptionType type = InteropLibrary.getUncached().getExceptionType(exception);
      return type == ExceptionType.EXIT
          || (type == ExceptionType.INTERRUPT && !border.jvm.env().isHostException(exception));
    } catch (UnsupportedMessageException e) {
      throw CompilerDirectives.shouldNotReachHere(e);
    }
  }
}
