package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.granita.base.GranitaLanguage;
import java.util.List;

/** An interop value with a short list of members, for tools. */
@ExportLibrary(InteropLibrary.class)
public abstract class NamedValues implements TruffleObject {
  protected abstract List<String> names();

  /** Gets only one of the {@link #names}. */
  protected abstract Object read(String name);

  protected abstract String display(boolean mayRunCode);

  /** Gets only one of the {@link #names}. */
  protected boolean isWritable(String name) {
    return false;
  }

  /** Gets only a name that {@link #isWritable}. */
  protected void write(String name, Object value) throws UnsupportedTypeException {
    throw new IllegalStateException(name + " is not writable");
  }

  @ExportMessage
  public final boolean hasLanguage() {
    return true;
  }

  @ExportMessage
  public final Class<? extends TruffleLanguage<?>> getLanguage() {
    return GranitaLanguage.class;
  }

  @ExportMessage
  @TruffleBoundary
  public final Object toDisplayString(boolean allowSideEffects) {
    return display(allowSideEffects);
  }

  @ExportMessage
  public final boolean hasMembers() {
    return true;
  }

  @ExportMessage
  @TruffleBoundary
  public final Object getMembers(boolean includeInternal) {
    return new ValueList(names().toArray());
  }

  @ExportMessage
  @TruffleBoundary
  public final boolean isMemberReadable(String name) {
    return names().contains(name);
  }

  @ExportMessage
  @TruffleBoundary
  public final Object readMember(String name) throws UnknownIdentifierException {
    if (!isMemberReadable(name)) {
      throw UnknownIdentifierException.create(name);
    }
    return read(name);
  }

  @ExportMessage
  @TruffleBoundary
  public final boolean isMemberModifiable(String name) {
    return isMemberReadable(name) && isWritable(name);
  }

  @ExportMessage
  public final boolean isMemberInsertable(String name) {
    return false;
  }

  @ExportMessage
  @TruffleBoundary
  public final void writeMember(String name, Object value)
      throws UnknownIdentifierException, UnsupportedTypeException {
    if (!isMemberModifiable(name)) {
      throw UnknownIdentifierException.create(name);
    }
    write(name, value);
  }
}
