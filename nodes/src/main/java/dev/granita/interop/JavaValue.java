package dev.granita.interop;

import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.granita.base.GranitaLanguage;

/** An interop value whose language is Granita. */
@ExportLibrary(InteropLibrary.class)
abstract class JavaValue implements TruffleObject {
  @ExportMessage
  final boolean hasLanguage() {
    return true;
  }

  @ExportMessage
  final Class<? extends TruffleLanguage<?>> getLanguage() {
    return GranitaLanguage.class;
  }

  @ExportMessage
  abstract Object toDisplayString(boolean allowSideEffects);
}
