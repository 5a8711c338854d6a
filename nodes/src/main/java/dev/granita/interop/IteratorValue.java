package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.StopIterationException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.granita.model.Throw;
import org.jspecify.annotations.Nullable;

/** A guest {@code Iterator}. */
@ExportLibrary(InteropLibrary.class)
final class IteratorValue extends GuestValue {
  private static final JdkMethod HAS_NEXT = JdkMethod.of("java/util/Iterator.hasNext()Z");
  private static final JdkMethod NEXT = JdkMethod.of("java/util/Iterator.next()Ljava/lang/Object;");

  IteratorValue(ValueType type, Object iterator) {
    super(type, iterator);
  }

  /** For what an {@code Iterable} gave, whichever other trait its class may have. */
  @TruffleBoundary
  static IteratorValue of(Border border, @Nullable Object iterator) {
    if (iterator == null) {
      return border.enter(
          () -> {
            throw Throw.nullPointer();
          });
    }
    return new IteratorValue(border.typeOf(border.jvm.classes().classOf(iterator)), iterator);
  }

  @ExportMessage
  boolean isIterator() {
    return true;
  }

  @ExportMessage
  boolean hasIteratorNextElement() {
    return border.callBoolean(HAS_NEXT, object());
  }

  @ExportMessage
  Object getIteratorNextElement() throws StopIterationException {
    if (!hasIteratorNextElement()) {
      throw StopIterationException.create();
    }
    return border.toInterop(border.call(NEXT, object()));
  }
}
