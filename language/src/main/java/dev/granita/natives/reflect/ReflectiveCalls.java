package dev.granita.natives.reflect;

import dev.granita.classfile.Kind;
import dev.granita.link.Classes;
import dev.granita.model.Allocation;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestException;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.Throw;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Calls a method or a constructor for core reflection. It fails in the words of the JDK's
 * method-handle accessors, which are what programs see on HotSpot.
 */
final class ReflectiveCalls {
  private final Classes classes;

  ReflectiveCalls(Classes classes) {
    this.classes = classes;
  }

  /** The parameters of a call, unboxed and widened, after {@code receiver} unless it is static. */
  @Nullable Object[] prepare(
      GuestMethod method, @Nullable Object receiver, @Nullable Object @Nullable [] given) {
    List<String> parameters = method.signature().parameters();
    int count = given == null ? 0 : given.length;
    if (count != parameters.size()) {
      throw Throw.illegalArgument(
          "wrong number of arguments: " + count + " expected: " + parameters.size());
    }
    int first = method.isStatic() ? 0 : 1;
    @Nullable Object[] arguments = new Object[first + count];
    if (!method.isStatic()) {
      arguments[0] = receiver;
    }
    for (int i = 0; given != null && i < count; i++) {
      arguments[first + i] =
          convert(method, given[i], method.owner().constants().typeOf(parameters.get(i)));
    }
    return arguments;
  }

  private @Nullable Object convert(GuestMethod method, @Nullable Object value, GuestClass type) {
    if (value == null) {
      if (type.kind() == Kind.REFERENCE) {
        return null;
      }
      GuestObject cause = Throw.nullPointer().throwable();
      throw Throw.of("java/lang/IllegalArgumentException", cause.guestClass().javaName(), cause);
    }
    GuestClass actual = classes.classOf(value);
    if (actual.isSubtypeOf(type)) {
      return value;
    }
    Kind kind = classes.boxes().kindOf(value);
    if (Widening.isAllowed(kind, type.kind())) {
      return Widening.apply(classes.boxes().unbox(kind, value), type.kind());
    }
    GuestObject cause =
        method.isConstructor()
            ? Throw.of("java/lang/ClassCastException", "Cannot cast " + actual + " to " + type)
                .throwable()
            : null;
    throw Throw.of("java/lang/IllegalArgumentException", "argument type mismatch", cause);
  }

  /** Makes the call, boxes its result, and wraps what it throws. */
  @Nullable Object call(GuestMethod method, @Nullable Object[] arguments) {
    Object result;
    try {
      if (method.isSignaturePolymorphic()) {
        throw Throw.of(
            "java/lang/UnsupportedOperationException",
            method.owner().isBootClass("java/lang/invoke/VarHandle")
                ? "VarHandle access mode methods cannot be invoked reflectively"
                : "MethodHandle." + method.name() + " cannot be invoked reflectively");
      }
      result =
          method.isStaticallyBound() ? method.invoke(arguments) : method.invokeVirtual(arguments);
    } catch (GuestException e) {
      throw new GuestException(
          Allocation.construct(
              classes.bootClass("java/lang/reflect/InvocationTargetException"),
              "(Ljava/lang/Throwable;)V",
              e.throwable()));
    }
    return classes.boxes().box(method.signature().resultKind(), result);
  }
}
