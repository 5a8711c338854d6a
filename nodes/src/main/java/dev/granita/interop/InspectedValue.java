package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.InvalidArrayIndexException;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.utilities.TriState;
import dev.granita.model.GuestField;
import dev.granita.model.GuestObject;
import dev.granita.model.IdentityHashes;
import dev.granita.model.InstanceClass;
import dev.granita.model.ReferenceArrays;
import dev.granita.model.Substitutability;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A guest object as a debugger shows it. Its members are all its fields, and its public methods can
 * be called but are not listed. An array, or a list of the JDK, has elements.
 */
@ExportLibrary(InteropLibrary.class)
final class InspectedValue extends NamedValues {
  private static final InteropLibrary INTEROP = InteropLibrary.getUncached();
  private static final String LENGTH = "length";

  private final Border border;
  private final ToolValues values;
  private final Object object;

  InspectedValue(Border border, ToolValues values, Object object) {
    this.border = border;
    this.values = values;
    this.object = object;
  }

  /** The value as the host would get it. */
  @TruffleBoundary
  Object plain() {
    return border.toInterop(object);
  }

  /** A class's own fields hide those that it inherits. */
  private Map<String, GuestField> fields() {
    Map<String, GuestField> fields = new LinkedHashMap<>();
    InstanceClass type = object instanceof GuestObject instance ? instance.guestClass() : null;
    for (; type != null; type = type.superclass()) {
      for (GuestField field : type.members().fields()) {
        if (!field.isStatic()) {
          fields.putIfAbsent(field.name(), field);
        }
      }
    }
    return fields;
  }

  @Override
  protected List<String> names() {
    return object instanceof GuestObject ? List.copyOf(fields().keySet()) : List.of(LENGTH);
  }

  @Override
  protected Object read(String name) {
    GuestField field = fields().get(name);
    return field == null
        ? (Object) ReferenceArrays.length(object)
        : values.show(field.kind(), field.slot().get(object));
  }

  @Override
  protected boolean isWritable(String name) {
    return fields().get(name) instanceof GuestField field && !field.isFinal();
  }

  @Override
  protected void write(String name, Object value) throws UnsupportedTypeException {
    GuestField field = Objects.requireNonNull(fields().get(name));
    Object stored = values.toGuest(field.owner(), field.descriptor(), value);
    border.store(stored, () -> field.slot().set(object, stored));
  }

  /** The object may be half made, so its {@code toString} may throw. */
  @Override
  protected String display(boolean mayRunCode) {
    GuestValue view = plain() instanceof GuestValue guest ? guest : new GuestValue(type(), object);
    try {
      return view.display(mayRunCode);
    } catch (AbstractTruffleException _) {
      return view.display(false);
    }
  }

  private ValueType type() {
    return border.typeOf(border.jvm.classes().classOf(object));
  }

  @ExportMessage
  @TruffleBoundary
  boolean isMemberInvocable(String name) {
    return INTEROP.isMemberInvocable(plain(), name);
  }

  @ExportMessage
  @TruffleBoundary
  Object invokeMember(String name, Object[] arguments)
      throws UnsupportedMessageException,
          ArityException,
          UnknownIdentifierException,
          UnsupportedTypeException {
    return values.invoke(this, name, arguments);
  }

  @ExportMessage
  @TruffleBoundary
  boolean hasArrayElements() {
    return !(object instanceof GuestObject instance)
        || (instance.guestClass().loader().isBoot() && plain() instanceof ListValue);
  }

  private Object elements() throws UnsupportedMessageException {
    if (!hasArrayElements()) {
      throw UnsupportedMessageException.create();
    }
    return plain();
  }

  @ExportMessage
  @TruffleBoundary
  long getArraySize() throws UnsupportedMessageException {
    return INTEROP.getArraySize(elements());
  }

  @ExportMessage(name = "isArrayElementReadable")
  @ExportMessage(name = "isArrayElementModifiable")
  @TruffleBoundary
  boolean hasElement(long index) {
    return hasArrayElements() && INTEROP.isArrayElementReadable(plain(), index);
  }

  @ExportMessage
  boolean isArrayElementInsertable(long index) {
    return false;
  }

  @ExportMessage
  @TruffleBoundary
  Object readArrayElement(long index)
      throws UnsupportedMessageException, InvalidArrayIndexException {
    return values.showAgain(INTEROP.readArrayElement(elements(), index));
  }

  @ExportMessage
  @TruffleBoundary
  void writeArrayElement(long index, Object value)
      throws UnsupportedMessageException, InvalidArrayIndexException, UnsupportedTypeException {
    if (hasArrayElements() && !hasElement(index)) {
      throw InvalidArrayIndexException.create(index);
    }
    INTEROP.writeArrayElement(elements(), index, ToolValues.plain(value));
  }

  @ExportMessage
  boolean hasMetaObject() {
    return true;
  }

  @ExportMessage
  @TruffleBoundary
  Object getMetaObject() {
    return new GuestValue(type(), object).getMetaObject();
  }

  @ExportMessage
  TriState isIdenticalOrUndefined(Object other) {
    return other instanceof InspectedValue inspected
        ? TriState.valueOf(Substitutability.test(inspected.object, object))
        : TriState.UNDEFINED;
  }

  @ExportMessage
  @TruffleBoundary
  int identityHashCode() {
    return IdentityHashes.of(object);
  }
}
