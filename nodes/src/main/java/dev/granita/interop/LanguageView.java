package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.granita.base.GranitaLanguage;
import dev.granita.model.GuestClass;

/** A primitive, a string or another language's value, as Java shows it. */
@ExportLibrary(value = InteropLibrary.class, delegateTo = "value")
public final class LanguageView implements TruffleObject {
  final Object value;
  private final Border border;

  public LanguageView(Border border, Object value) {
    this.border = border;
    this.value = value;
  }

  @ExportMessage
  boolean hasLanguage() {
    return true;
  }

  @ExportMessage
  Class<? extends TruffleLanguage<?>> getLanguage() {
    return GranitaLanguage.class;
  }

  @ExportMessage
  @TruffleBoundary
  boolean hasMetaObject() {
    return Scalars.classOf(border, Scalars.plain(value)) != null;
  }

  @ExportMessage
  @TruffleBoundary
  Object getMetaObject() throws UnsupportedMessageException {
    GuestClass type = Scalars.classOf(border, Scalars.plain(value));
    if (type == null) {
      throw UnsupportedMessageException.create();
    }
    return new TypeValue(border, type, false);
  }

  @ExportMessage
  @TruffleBoundary
  Object toDisplayString(boolean allowSideEffects) {
    Object plain = Scalars.plain(value);
    return plain instanceof TruffleObject
        ? InteropLibrary.getUncached().toDisplayString(plain, allowSideEffects)
        : plain.toString();
  }
}
