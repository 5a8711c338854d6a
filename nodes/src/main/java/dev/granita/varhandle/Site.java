package dev.granita.varhandle;

import dev.granita.base.PoolReference;
import dev.granita.call.InvokeLinker;
import dev.granita.classfile.Kind;
import dev.granita.classfile.Signature;
import dev.granita.link.MethodHandleLinker;
import dev.granita.memory.Access;
import dev.granita.memory.BufferAccess;
import dev.granita.memory.CovariantAccess;
import dev.granita.memory.IndexedAccess;
import dev.granita.memory.MemoryOperation;
import dev.granita.memory.MemoryOperation.Action;
import dev.granita.memory.MemoryOperation.Order;
import dev.granita.memory.SlotAccess;
import dev.granita.model.GuestClass;
import dev.granita.model.InstanceClass;
import dev.granita.varhandle.Shape.Place;
import dev.granita.vm.Jvm;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The access mode and the types that a call site names. It fits them to a shape of handle. */
final class Site {
  private final Jvm jvm;
  private final InvokeLinker linker;
  private final Action action;
  private final Order order;
  private final GuestClass[] parameters;
  private final GuestClass result;

  Site(Jvm jvm, InvokeLinker linker, PoolReference reference) {
    this.jvm = jvm;
    this.linker = linker;
    InstanceClass caller = reference.method().owner();
    MemberRefEntry entry =
        caller.model().constantPool().entryByIndex(reference.index(), MemberRefEntry.class);
    String mode = entry.name().stringValue();
    action = Objects.requireNonNull(Action.named(mode));
    order = Order.named(mode);
    Signature signature = Signature.parse(entry.type().stringValue());
    parameters = new GuestClass[signature.parameterCount()];
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] = MethodHandleLinker.resolveType(caller, signature.parameters().get(i));
    }
    result = MethodHandleLinker.resolveType(caller, signature.result());
  }

  /** The node that makes this call for handles of one shape, or null if that is the JDK's job. */
  @Nullable AccessNode link(Shape shape) {
    MemoryOperation operation =
        new MemoryOperation(action, shape.type().kind(), order, shape.swapsBytes());
    if (!shape.supports(operation)
        || parameters.length != shape.place().coordinateCount + action.operandCount()) {
      return null;
    }
    ConversionNode[] operands = new ConversionNode[parameters.length];
    for (int i = 0; i < operands.length; i++) {
      ConversionNode operand = conversion(parameters[i], parameterType(shape, i), shape.isExact());
      if (operand == null) {
        return null;
      }
      operands[i] = operand;
    }
    ConversionNode returned = resultConversion(shape);
    return returned == null
        ? null
        : new AccessNode(
            access(shape, operation),
            shape.place().coordinateCount,
            operands,
            returned,
            shape.isLazy() ? LazyInitializationNode.create(jvm.classes(), shape) : null);
  }

  private GuestClass parameterType(Shape shape, int index) {
    if (index >= shape.place().coordinateCount) {
      return shape.type();
    }
    return index == 0 ? Objects.requireNonNull(shape.holder()) : jvm.classes().primitive(Kind.INT);
  }

  /** A set and a compare-and-set are not polymorphic in their results. */
  private @Nullable ConversionNode resultConversion(Shape shape) {
    if (action == Action.PUT || action == Action.COMPARE_AND_SET) {
      Kind fixed = action == Action.PUT ? Kind.VOID : Kind.BOOLEAN;
      return conversion(jvm.classes().primitive(fixed), result, true);
    }
    return conversion(shape.type(), result, shape.isExact());
  }

  private @Nullable ConversionNode conversion(GuestClass from, GuestClass to, boolean isExact) {
    return isExact && from != to ? null : ConversionNode.create(jvm.classes(), linker, from, to);
  }

  private Access access(Shape shape, MemoryOperation operation) {
    if (shape.place() == Place.ELEMENT) {
      return operation.kind() == Kind.REFERENCE
          ? new CovariantAccess(operation, jvm.classes().values())
          : IndexedAccess.toElements(operation);
    } else if (shape.place() == Place.ARRAY_VIEW) {
      return IndexedAccess.toBytes(operation);
    } else if (shape.place() == Place.BUFFER_VIEW) {
      InstanceClass byteBuffer = (InstanceClass) Objects.requireNonNull(shape.holder());
      return new BufferAccess(operation, byteBuffer, jvm.offHeap());
    }
    return SlotAccess.of(operation, Objects.requireNonNull(shape.field()));
  }
}
