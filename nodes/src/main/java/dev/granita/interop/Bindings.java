package dev.granita.interop;

import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.granita.base.GranitaLanguage;

/** The top scope of a context. Its one member, {@code <launch>}, runs a program. */
@ExportLibrary(InteropLibrary.class)
@SuppressWarnings("static-method")
public final class Bindings implements TruffleObject {
  private static final String LAUNCH = "<launch>";

  private final LaunchFunction launch;

  public Bindings(LaunchFunction.Launcher launcher) {
    launch = new LaunchFunction(launcher);
  }

  @ExportMessage
  boolean isScope() {
    return true;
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
  Object toDisplayString(boolean allowSideEffects) {
    return GranitaLanguage.ID;
  }

  @ExportMessage
  boolean hasMembers() {
    return true;
  }

  @ExportMessage
  Object getMembers(boolean includeInternal) {
    return new MemberNames(LAUNCH);
  }

  @ExportMessage
  boolean isMemberReadable(String member) {
    return member.equals(LAUNCH);
  }

  @ExportMessage
  Object readMember(String member) throws UnknownIdentifierException {
    if (!isMemberReadable(member)) {
      throw UnknownIdentifierException.create(member);
    }
    return launch;
  }
}
