package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.InvalidArrayIndexException;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.interop.UnknownKeyException;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;

/** The members of another language's object, such as a JavaScript literal, as a hash. */
@ExportLibrary(InteropLibrary.class)
record MembersAsHash(Object object) implements TruffleObject {
  private static final InteropLibrary INTEROP = InteropLibrary.getUncached();

  @ExportMessage
  boolean hasHashEntries() {
    return true;
  }

  @ExportMessage
  @TruffleBoundary
  long getHashSize() throws UnsupportedMessageException {
    return INTEROP.getArraySize(INTEROP.getMembers(object));
  }

  @ExportMessage(name = "isHashEntryReadable")
  @ExportMessage(name = "isHashEntryModifiable")
  @ExportMessage(name = "isHashEntryRemovable")
  @TruffleBoundary
  boolean has(Object key) {
    return key instanceof String name && INTEROP.isMemberReadable(object, name);
  }

  @ExportMessage
  boolean isHashEntryInsertable(Object key) {
    return key instanceof String && !has(key);
  }

  private static String nameOf(Object key) throws UnknownKeyException {
    if (key instanceof String name) {
      return name;
    }
    throw UnknownKeyException.create(key);
  }

  @ExportMessage
  @TruffleBoundary
  Object readHashValue(Object key) throws UnsupportedMessageException, UnknownKeyException {
    try {
      return INTEROP.readMember(object, nameOf(key));
    } catch (UnknownIdentifierException e) {
      throw UnknownKeyException.create(key, e);
    }
  }

  @ExportMessage
  @TruffleBoundary
  void writeHashEntry(Object key, Object value)
      throws UnsupportedMessageException, UnknownKeyException, UnsupportedTypeException {
    try {
      INTEROP.writeMember(object, nameOf(key), value);
    } catch (UnknownIdentifierException e) {
      throw UnknownKeyException.create(key, e);
    }
  }

  @ExportMessage
  @TruffleBoundary
  void removeHashEntry(Object key) throws UnsupportedMessageException, UnknownKeyException {
    try {
      INTEROP.removeMember(object, nameOf(key));
    } catch (UnknownIdentifierException e) {
      throw UnknownKeyException.create(key, e);
    }
  }

  @ExportMessage
  @TruffleBoundary
  Object getHashEntriesIterator() throws UnsupportedMessageException {
    Object names = INTEROP.getMembers(object);
    Object[] entries = new Object[(int) INTEROP.getArraySize(names)];
    try {
      for (int i = 0; i < entries.length; i++) {
        String name = INTEROP.asString(INTEROP.readArrayElement(names, i));
        entries[i] = new ValueList(new Object[] {name, INTEROP.readMember(object, name)});
      }
    } catch (InvalidArrayIndexException | UnknownIdentifierException e) {
      throw UnsupportedMessageException.create(e);
    }
    return INTEROP.getIterator(new ValueList(entries));
  }
}
