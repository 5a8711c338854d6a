package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropLibrary;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestField;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Slot;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What interop knows of one guest class: the traits of its instances, and its members. */
final class ValueType {
  final Border border;
  final GuestClass type;
  final MemberTable instanceMembers;
  final MemberTable staticMembers;
  final boolean isIterable;

  /** The method of an instance's functional interface, if it has one. */
  final @Nullable Overloads function;

  private final Trait trait;

  /** Where a box has its value, or a view its {@code Foreign}. */
  private final @Nullable Slot content;

  private final Map<List<ExpectedType>, ExpectedType> parameterized = new ConcurrentHashMap<>();
  private @Nullable ExpectedType expected;

  ValueType(Border border, GuestClass type) {
    this.border = border;
    this.type = type;
    instanceMembers = new MemberTable(border, type, false);
    staticMembers = new MemberTable(border, type, true);
    trait = Trait.of(type);
    isIterable = Trait.descendsFrom(type, "java/lang/Iterable");
    GuestField field =
        trait == Trait.BOX || trait == Trait.FOREIGN
            ? ((InstanceClass) type)
                .members()
                .field(trait == Trait.BOX ? "value" : ForeignPeer.FIELD)
            : null;
    content = field == null ? null : field.slot();
    GuestMethod method = type instanceof InstanceClass named ? Functions.methodOf(named) : null;
    function = method == null ? null : new Overloads(border, type, method.name(), List.of(method));
  }

  ExpectedType expected() {
    ExpectedType known = expected;
    if (known == null) {
      expected = known = new ExpectedType(border, type, List.of());
    }
    return known;
  }

  /**
   * Each list of type arguments has one type, or a chain of calls would make a class at each step.
   */
  ExpectedType expected(List<ExpectedType> arguments) {
    ExpectedType made = new ExpectedType(border, type, arguments);
    return Objects.requireNonNullElse(parameterized.putIfAbsent(arguments, made), made);
  }

  /** The interop value for an instance. */
  Object wrap(Object object) {
    return trait == Trait.NONE ? new GuestValue(this, object) : wrapWithTrait(object);
  }

  @TruffleBoundary
  private Object wrapWithTrait(Object object) {
    return switch (trait) {
      case NONE -> new GuestValue(this, object);
      case BOX -> border.toInterop(Objects.requireNonNull(content).kind(), content.get(object));
      case FOREIGN -> unwrap(object);
      case ARRAY -> new ArrayValue(this, object);
      case CLASS ->
          new TypeValue(border, border.jvm.classes().fromClassObject((GuestObject) object), false);
      case THROWABLE -> border.originals.getOrDefault(object, new ThrowableValue(this, object));
      case LIST -> new ListValue(this, object);
      case MAP -> new MapValue(this, object);
      case ENTRY -> new EntryValue(this, object);
      case ITERATOR -> new IteratorValue(this, object);
      case BUFFER -> new BufferValue(this, object);
      case BIG_INTEGER -> border.originals.getOrDefault(object, new BigIntegerValue(this, object));
      case TIME -> border.originals.getOrDefault(object, new TimeValue(this, object));
    };
  }

  /** A view that lost its value, to serialization or to reflection, is a guest object. */
  private Object unwrap(Object view) {
    ForeignPeer peer = ForeignPeer.behind(content == null ? view : content.getObject(view));
    boolean isThrowable = Trait.descendsFrom(type, "java/lang/Throwable");
    if (peer != null && (!isThrowable || InteropLibrary.getUncached().isException(peer.value))) {
      return peer.value;
    }
    return isThrowable ? new ThrowableValue(this, view) : new GuestValue(this, view);
  }

  boolean isBox() {
    return trait == Trait.BOX;
  }
}
