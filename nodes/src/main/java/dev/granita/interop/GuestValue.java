package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Cached.Shared;
import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.utilities.TriState;
import dev.granita.model.IdentityHashes;
import dev.granita.model.Substitutability;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A guest object or array as an interop value. Subclasses add the {@link Trait} of its class. */
@ExportLibrary(InteropLibrary.class)
class GuestValue extends JavaValue {
  private static final JdkMethod TO_STRING =
      JdkMethod.of("java/lang/Object.toString()Ljava/lang/String;");
  private static final JdkMethod ITERATOR =
      JdkMethod.of("java/lang/Iterable.iterator()Ljava/util/Iterator;");

  final Border border;
  final ValueType type;
  final MemberTable members;
  private final Object object;

  GuestValue(ValueType type, Object object) {
    this(type, object, type.instanceMembers);
  }

  GuestValue(ValueType type, Object object, MemberTable members) {
    this.border = type.border;
    this.type = type;
    this.object = object;
    this.members = members;
  }

  final Object object() {
    return object;
  }

  /** A readable member that Java has as syntax, such as an array's {@code length}. */
  @Nullable Object pseudoMember(String name) {
    return null;
  }

  List<String> pseudoMemberNames() {
    return List.of();
  }

  @TruffleBoundary
  private @Nullable Object findPseudoMember(String name) {
    return pseudoMember(name);
  }

  @ExportMessage
  final boolean hasMembers() {
    return true;
  }

  @ExportMessage
  @TruffleBoundary
  final Object getMembers(boolean includeInternal) {
    Set<String> names = members.names();
    names.addAll(pseudoMemberNames());
    return new ValueList(names.toArray());
  }

  @ExportMessage
  final boolean isMemberReadable(String name, @Shared @Cached FindMemberNode find) {
    return find.execute(members, name) != null || findPseudoMember(name) != null;
  }

  @ExportMessage
  @TruffleBoundary
  final Object readMember(String name) throws UnknownIdentifierException {
    Member member = members.find(name);
    Object value = member != null ? member.read(object) : pseudoMember(name);
    if (value == null) {
      throw UnknownIdentifierException.create(name);
    }
    return value;
  }

  @ExportMessage
  @TruffleBoundary
  final boolean hasMemberReadSideEffects(String name) {
    return members.find(name) instanceof Member member && member.initializes();
  }

  @ExportMessage
  final boolean isMemberModifiable(String name) {
    return members.find(name) instanceof Member member && member.isWritable();
  }

  @ExportMessage
  final boolean isMemberInsertable(String name) {
    return false;
  }

  @ExportMessage
  @TruffleBoundary
  final void writeMember(String name, Object value)
      throws UnknownIdentifierException, UnsupportedTypeException {
    if (!(members.find(name) instanceof Member member && member.isWritable())) {
      throw UnknownIdentifierException.create(name);
    }
    member.write(object, value);
  }

  @ExportMessage
  final boolean isMemberInvocable(String name, @Shared @Cached FindMemberNode find) {
    return find.execute(members, name) instanceof Member member && member.methods != null;
  }

  @ExportMessage
  final Object invokeMember(
      String name,
      Object[] arguments,
      @Shared @Cached FindMemberNode find,
      @Shared @Cached CallGuestNode call)
      throws UnknownIdentifierException, ArityException, UnsupportedTypeException {
    if (!(find.execute(members, name) instanceof Member member) || member.methods == null) {
      throw UnknownIdentifierException.create(name);
    }
    return call.execute(member.methods, object, arguments);
  }

  @ExportMessage
  final boolean isExecutable() {
    return type.function != null;
  }

  @ExportMessage
  final Object execute(Object[] arguments, @Shared @Cached CallGuestNode call)
      throws UnsupportedMessageException, ArityException, UnsupportedTypeException {
    if (type.function == null) {
      throw UnsupportedMessageException.create();
    }
    return call.execute(type.function, object, arguments);
  }

  @ExportMessage
  boolean hasIterator() {
    return type.isIterable;
  }

  @ExportMessage
  Object getIterator() throws UnsupportedMessageException {
    if (!type.isIterable) {
      throw UnsupportedMessageException.create();
    }
    return iteratorOf(object);
  }

  final Object iteratorOf(@Nullable Object iterable) {
    return IteratorValue.of(border, border.call(ITERATOR, iterable));
  }

  @ExportMessage
  final boolean hasMetaObject() {
    return true;
  }

  @ExportMessage
  @TruffleBoundary
  final Object getMetaObject() {
    return new TypeValue(border, type.type, false);
  }

  @ExportMessage
  final TriState isIdenticalOrUndefined(Object other) {
    GuestValue guest = border.own(other);
    return guest == null
        ? TriState.UNDEFINED
        : TriState.valueOf(
            Substitutability.test(guest.object, object)
                && guest.members.isStatic() == members.isStatic());
  }

  @ExportMessage
  @TruffleBoundary
  final int identityHashCode() {
    return IdentityHashes.of(object);
  }

  @ExportMessage
  @TruffleBoundary
  @Override
  final Object toDisplayString(boolean allowSideEffects) {
    return display(allowSideEffects);
  }

  String display(boolean mayRunCode) {
    return mayRunCode
        ? border.callString(TO_STRING, object)
        : type.type + "@" + Integer.toHexString(identityHashCode());
  }
}
