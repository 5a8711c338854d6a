package dev.granita.natives.continuation;

import dev.granita.classfile.Kind;
import dev.granita.link.Classes;
import dev.granita.model.Allocation;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestException;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Throw;
import dev.granita.natives.continuation.StoredFrame.Value;
import dev.granita.thread.ContinuationStack;
import dev.granita.thread.Freeze;
import dev.granita.thread.FrozenFrame;
import dev.granita.verify.FrameTypes;
import dev.granita.verify.FrameTypes.Sort;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes the frozen frames of one continuation from stored ones, if they fit the code. */
final class FrameReader {
  private final Classes classes;
  private final PendingCalls calls = new PendingCalls();

  /** The objects that no constructor has run on, by their numbers. */
  private final Map<Long, GuestObject> uninitialized = new HashMap<>();

  FrameReader(Classes classes) {
    this.classes = classes;
  }

  ContinuationStack read(List<StoredFrame> frames) {
    ContinuationStack stack = new ContinuationStack(null, false);
    Freeze collected = new Freeze(stack, false);
    GuestMethod callee = null;
    for (StoredFrame frame : frames) {
      PendingCall call = findCall(frame);
      if (!call.fits(callee)) {
        String target = callee == null ? "a suspension" : "'" + callee.describe() + "'";
        throw invalid(call.method(), "waits in a call that cannot lead to " + target);
      }
      collected.add(call.point, readValues(frame, call));
      callee = call.method();
    }
    // A method takes for granted that its own class is initialized.
    for (StoredFrame frame : frames.reversed()) {
      ((InstanceClass) frame.owner()).initialize();
    }
    stack.push(collected, classes.allocationMeter());
    return stack;
  }

  private PendingCall findCall(StoredFrame frame) {
    GuestMethod method =
        frame.owner() instanceof InstanceClass owner
            ? owner.link().members().method(frame.name(), frame.descriptor())
            : null;
    if (method == null) {
      throw changed(frame, "no longer exists");
    } else if (method.model().code().isEmpty()
        || !calls.codeOf(method).hash().equals(frame.codeHash())) {
      throw changed(frame, "has changed since the continuation was stored");
    }
    PendingCall call = calls.at(method, calls.codeOf(method).bciOf(frame.instruction()));
    if (call == null) {
      throw invalid(method, "is at instruction " + frame.instruction() + ", which is no call");
    }
    String obstacle = call.obstacle();
    if (obstacle != null) {
      throw invalid(method, "cannot be resumed: " + obstacle);
    }
    return call;
  }

  /** A local variable that the rest of the method does not read may be stored, and is ignored. */
  private @Nullable Object[] readValues(StoredFrame frame, PendingCall call) {
    List<Value> stack =
        frame.values().stream().filter(value -> value.place() == StoredFrame.ON_STACK).toList();
    if (stack.size() != call.point.stack().size()) {
      throw invalid(
          call.method(),
          "has %s values on its operand stack, and needs %s"
              .formatted(stack.size(), call.point.stack().size()));
    }
    Map<Integer, Value> locals = new HashMap<>();
    frame.values().forEach(value -> locals.put(value.place(), value));
    Map<FrameTypes.Type, @Nullable Object> created = new HashMap<>(0);
    @Nullable Object[] arguments = new Object[FrozenFrame.FIRST_VALUE + call.types.size()];
    for (int i = 0; i < call.types.size(); i++) {
      int depth = i - call.point.locals().size();
      Value value = depth < 0 ? locals.get(call.placeOf(i)) : stack.get(depth);
      FrameTypes.Type type = call.types.get(i);
      boolean fits = value != null && fits(call, value, type);
      Object read = fits ? toRunTime(Objects.requireNonNull(value)) : null;
      // A constructor initializes all copies of its object, so they must be one object.
      if (!fits
          || (PendingCall.isUninitialized(type)
              && created.computeIfAbsent(type, _ -> read) != read)) {
        String place = depth < 0 ? "local variable " + call.placeOf(i) : "stack entry " + depth;
        throw invalid(
            call.method(),
            "has %s in %s, where the bytecode needs %s"
                .formatted(describe(value), place, describe(type)));
      }
      arguments[FrozenFrame.FIRST_VALUE + i] = read;
    }
    return arguments;
  }

  private boolean fits(PendingCall call, Value value, FrameTypes.Type type) {
    if (PendingCall.isUninitialized(type)) {
      return fitsUninitialized(call, value, type);
    } else if (value.tag() != type.kind().letter()) {
      return false;
    } else if (value.reference() == null) {
      return true;
    }
    return type.sort() == Sort.OBJECT && isAssignable(classOf(value), resolve(call, type));
  }

  /** The verifier takes any object for an interface, since each use of one is checked. */
  private static boolean isAssignable(GuestClass actual, GuestClass wanted) {
    return wanted.isInterface() || actual.isSubtypeOf(wanted);
  }

  /** An object whose constructor is the pending call is as far along as newer frames have said. */
  private boolean fitsUninitialized(PendingCall call, Value value, FrameTypes.Type type) {
    boolean isMarker = value.tag() == StoredFrame.UNINITIALIZED;
    boolean isAsFarAlong =
        call.awaitsConstructor(type)
            ? isMarker
            : isMarker ? uninitialized.containsKey(value.bits()) : value.reference() != null;
    return isAsFarAlong
        && classOf(value) instanceof InstanceClass actual
        && !actual.isAbstract()
        && (type.sort() == Sort.UNINITIALIZED
            ? actual == resolve(call, type)
            : actual.isSubtypeOf(call.method().owner()));
  }

  private GuestClass resolve(PendingCall call, FrameTypes.Type type) {
    return classes
        .loading()
        .load(call.method().owner().loader(), Objects.requireNonNull(type.className()));
  }

  private GuestClass classOf(Value value) {
    Object reference = Objects.requireNonNull(value.reference());
    if (value.tag() != StoredFrame.UNINITIALIZED) {
      return classes.classOf(reference);
    }
    GuestObject known = uninitialized.get(value.bits());
    return known != null ? known.guestClass() : classes.fromClassObject((GuestObject) reference);
  }

  private @Nullable Object toRunTime(Value value) {
    return switch (value.tag()) {
      case 'I' -> (Object) (int) value.bits();
      case 'F' -> (Object) Float.intBitsToFloat((int) value.bits());
      case 'J' -> (Object) value.bits();
      case 'D' -> (Object) Double.longBitsToDouble(value.bits());
      case StoredFrame.UNINITIALIZED -> {
        InstanceClass type = ((InstanceClass) classOf(value)).initialize();
        yield uninitialized.computeIfAbsent(value.bits(), _ -> Allocation.newInstance(type));
      }
      default -> value.reference();
    };
  }

  private String describe(@Nullable Value value) {
    if (value == null) {
      return "nothing";
    }
    return switch (value.tag()) {
      case 'L' -> value.reference() == null ? "null" : classOf(value).javaName();
      case StoredFrame.UNINITIALIZED -> "uninitialized " + classOf(value).javaName();
      default -> Kind.of(value.tag()).hostClass().getName();
    };
  }

  private static String describe(FrameTypes.Type type) {
    String name = type.className();
    return name == null
        ? type.sort().name().toLowerCase(Locale.ROOT)
        : (PendingCall.isUninitialized(type) ? "the new " : "") + name.replace('/', '.');
  }

  private static GuestException changed(StoredFrame frame, String how) {
    return Throw.of(
        "java/io/InvalidClassException",
        "The method %s.%s%s %s"
            .formatted(frame.owner().javaName(), frame.name(), frame.descriptor(), how));
  }

  private static GuestException invalid(GuestMethod method, String problem) {
    return Throw.of(
        "java/io/InvalidObjectException",
        "The stored frame of '" + method.describe() + "' " + problem);
  }
}
