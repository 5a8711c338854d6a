package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.interop.ExceptionType;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.granita.classfile.Kind;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestException;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.vm.Inspection;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives tools their view of guest values, which has private fields too. */
public final class ToolValues implements Inspection {
  private final Border border;

  public ToolValues(Border border) {
    this.border = border;
  }

  /** Most tools drop most values unread, so an object's view is made only when it is used. */
  @Override
  public Object show(Kind kind, @Nullable Object value) {
    return kind == Kind.REFERENCE && value != null && !isScalar(value)
        ? new InspectedValue(border, this, value)
        : border.toInterop(kind, value);
  }

  private boolean isScalar(Object value) {
    return value instanceof GuestObject object
        && object.guestClass().isFinal()
        && isStringOrBox(object.guestClass());
  }

  @TruffleBoundary
  private boolean isStringOrBox(InstanceClass type) {
    return type.isBootClass("java/lang/String")
        || (type.loader().isBoot() && border.typeOf(type).isBox());
  }

  @Override
  public Object showNew(Object object) {
    return new InspectedValue(border, this, object);
  }

  @Override
  @TruffleBoundary
  public Throwable showThrown(GuestObject throwable) {
    return new InspectedException(new InspectedValue(border, this, throwable), throwable);
  }

  /** The tools' view of a value that was made for the host. */
  Object showAgain(Object value) {
    return value instanceof GuestValue guest ? show(Kind.REFERENCE, guest.object()) : value;
  }

  static Object plain(Object value) {
    return value instanceof InspectedValue inspected ? inspected.plain() : value;
  }

  @Override
  @TruffleBoundary
  public @Nullable Object toGuest(InstanceClass user, String descriptor, Object value)
      throws UnsupportedTypeException {
    GuestClass type = border.enter(() -> user.constants().typeOf(descriptor));
    return border.typeOf(type).expected().toGuest(plain(value));
  }

  @Override
  @TruffleBoundary
  public Object invoke(Object receiver, String name, Object[] arguments)
      throws UnsupportedMessageException,
          ArityException,
          UnknownIdentifierException,
          UnsupportedTypeException {
    Object target = plain(receiver);
    if (target instanceof String text) {
      GuestObject string = border.jvm.strings().toGuest(text);
      target = new GuestValue(border.typeOf(string.guestClass()), string);
    }
    Object[] plain = Arrays.stream(arguments).map(ToolValues::plain).toArray();
    return showAgain(InteropLibrary.getUncached().invokeMember(target, name, plain));
  }

  /** A guest throwable in flight, for a tool. Making it runs no guest code. */
  @ExportLibrary(value = InteropLibrary.class, delegateTo = "value")
  @SuppressWarnings("serial")
  static final class InspectedException extends AbstractTruffleException {
    final InspectedValue value;

    InspectedException(InspectedValue value, GuestObject throwable) {
      super(new GuestException(throwable).getMessage(), null, 0, null);
      this.value = value;
    }

    @ExportMessage
    boolean isException() {
      return true;
    }

    @ExportMessage
    RuntimeException throwException() {
      throw this;
    }

    @ExportMessage
    ExceptionType getExceptionType() {
      return ExceptionType.RUNTIME_ERROR;
    }

    @ExportMessage
    boolean hasExceptionMessage() {
      return true;
    }

    @ExportMessage
    @TruffleBoundary
    Object getExceptionMessage() {
      return Objects.requireNonNull(getMessage());
    }
  }
}
