package dev.granita.natives.continuation;

import dev.granita.classfile.Kind;
import dev.granita.control.BytecodePoint;
import dev.granita.link.Classes;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestException;
import dev.granita.model.GuestField;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Throw;
import dev.granita.natives.continuation.StoredFrame.Value;
import dev.granita.thread.ContinuationStack;
import dev.granita.thread.FrozenFrame;
import dev.granita.thread.StackFrame;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Describes the frozen frames of one continuation, and refuses what could not be read back. */
final class FrameWriter {
  private final Classes classes;
  private final PendingCalls calls = new PendingCalls();

  /** The number of each object that no constructor has run on. */
  private final IdentityHashMap<Object, Integer> uninitialized = new IdentityHashMap<>();

  FrameWriter(Classes classes) {
    this.classes = classes;
  }

  /** The newest frame comes first, so a constructor says what its callers' objects are. */
  List<StoredFrame> write(ContinuationStack stack) {
    List<StoredFrame> stored = new ArrayList<>();
    GuestMethod callee = null;
    for (FrozenFrame frame = stack.top(); frame != null; frame = frame.caller()) {
      if (!(frame.point() instanceof BytecodePoint point)) {
        throw refusal(frame, "it calls " + nameOf(callee) + " through reflection");
      } else if (point.repeats()) {
        throw refusal(frame, "it resumes another continuation");
      }
      PendingCall call = calls.at(point);
      String obstacle = call.obstacle();
      if (obstacle != null) {
        throw refusal(frame, obstacle);
      } else if (!call.fits(callee)) {
        throw refusal(frame, "it calls " + nameOf(callee) + " through a hidden class");
      }
      stored.add(write(frame, call));
      callee = point.method();
    }
    return stored;
  }

  private StoredFrame write(FrozenFrame frame, PendingCall call) {
    List<Value> values = new ArrayList<>();
    for (int i = 0; i < call.types.size(); i++) {
      Object value = frame.arguments()[FrozenFrame.FIRST_VALUE + i];
      if (call.awaitsConstructor(call.types.get(i))) {
        if (hasAssignedField(Objects.requireNonNull(value))) {
          throw refusal(frame, "it has assigned a field, but not yet called super()");
        }
        uninitialized.putIfAbsent(value, uninitialized.size());
      }
      values.add(describe(call.placeOf(i), value));
    }
    GuestMethod method = call.method();
    return new StoredFrame(
        method.owner(),
        method.name(),
        method.descriptor(),
        call.code.hash(),
        call.code.instructionAt(call.point.bci()),
        values);
  }

  private Value describe(int place, @Nullable Object value) {
    return switch (value) {
      case Integer number -> new Value(place, 'I', number, null);
      case Float number -> new Value(place, 'F', Float.floatToRawIntBits(number), null);
      case Long number -> new Value(place, 'J', number, null);
      case Double number -> new Value(place, 'D', Double.doubleToRawLongBits(number), null);
      case GuestObject object when uninitialized.containsKey(object) ->
          new Value(
              place,
              StoredFrame.UNINITIALIZED,
              uninitialized.get(object),
              object.guestClass().classObject());
      case null, default -> new Value(place, 'L', 0, value);
    };
  }

  private boolean hasAssignedField(Object object) {
    for (GuestClass type = classes.classOf(object);
        type instanceof InstanceClass defined;
        type = defined.superclass()) {
      for (GuestField field : defined.members().fields()) {
        if (!field.isStatic()) {
          Object value = field.slot().get(object);
          if (field.kind() == Kind.REFERENCE ? value != null : describe(0, value).bits() != 0) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private static String nameOf(@Nullable GuestMethod callee) {
    return callee == null ? "suspend" : callee.toString();
  }

  /** Names the frame's method or, if that is the VM's own business, the nearest caller's. */
  private static GuestException refusal(FrozenFrame refused, String reason) {
    String name = "the body";
    for (FrozenFrame frame = refused; frame != null; frame = frame.caller()) {
      StackFrame location = frame.point().location();
      if (location != null && !isPlumbing(location.method().owner())) {
        name = "'" + location.method().describe() + "'";
        break;
      }
    }
    return Throw.of(
        "java/io/NotSerializableException", "Cannot store the frame of " + name + ": " + reason);
  }

  private static boolean isPlumbing(InstanceClass type) {
    return type.isGuestApi() || (type.loader().isBoot() && type.packageName().endsWith("/reflect"));
  }
}
