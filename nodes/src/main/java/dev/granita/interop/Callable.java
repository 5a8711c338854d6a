package dev.granita.interop;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.Node;
import dev.granita.classfile.Kind;
import dev.granita.model.Allocation;
import dev.granita.model.Execution;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestException;
import dev.granita.model.GuestMethod;
import dev.granita.model.Mirror;
import dev.granita.thread.Carrier;
import org.jspecify.annotations.Nullable;

/** One method or constructor, applied with a fixed or with a variable arity. */
final class Callable {
  final GuestMethod method;

  /** What runs for the class that the member was found in. */
  private final CallTarget target;

  private final Border border;
  private final boolean isStatic;
  private final Kind resultKind;

  /** What a constructor instantiates. */
  private final @Nullable Mirror instantiated;

  @CompilationFinal(dimensions = 1)
  private final ExpectedType[] parameters;

  /** The type of the trailing arguments, if they are gathered in an array. */
  private final @Nullable ExpectedType trailing;

  /** Links the method, as its first call would. The thread is in the guest. */
  Callable(Border border, GuestClass receiverClass, Overload overload, boolean gathers) {
    this.border = border;
    this.method = overload.method();
    this.parameters = overload.parameters();
    this.trailing = gathers ? overload.parameter(parameters.length, true) : null;
    isStatic = method.isStatic();
    resultKind = method.signature().resultKind();
    method.owner().link();
    instantiated = method.isConstructor() ? method.owner().mirror() : null;
    target =
        (method.isVirtual() ? receiverClass.dispatchTable().select(method) : method).callTarget();
  }

  /** Converts the arguments, and makes the call. */
  Object call(@Nullable Node location, @Nullable Object receiver, Object[] given)
      throws UnsupportedTypeException {
    Carrier carrier = border.carrier();
    Execution outer = carrier.arrive();
    Node site = carrier.site;
    try {
      if (outer == null) {
        border.runChores(carrier);
      }
      @Nullable Object[] arguments = convert(given);
      arguments[0] = carrier;
      if (isStatic || instantiated != null) {
        initializeOwner();
      }
      Object self = instantiated == null ? receiver : Allocation.newInstance(instantiated);
      if (!isStatic) {
        arguments[1] = self;
      }
      Object result = carrier.callFromHost(target, location, arguments);
      return instantiated == null ? border.toInterop(resultKind, result) : border.toInterop(self);
    } catch (GuestException | StackOverflowError | OutOfMemoryError e) {
      throw border.export(carrier, e);
    } finally {
      carrier.site = site;
      carrier.depart(outer);
    }
  }

  private void initializeOwner() {
    if (!method.owner().initialization().isComplete()) {
      initializeSlowly();
    }
  }

  @TruffleBoundary
  private void initializeSlowly() {
    method.owner().initialize();
  }

  private @Nullable Object[] convert(Object[] given) throws UnsupportedTypeException {
    int first = isStatic ? 1 : 2;
    int fixed = trailing == null ? parameters.length : parameters.length - 1;
    @Nullable Object[] arguments = new Object[first + parameters.length];
    if (CompilerDirectives.isPartialEvaluationConstant(this)) {
      convertUnrolled(given, fixed, arguments, first);
    } else {
      convertInLoop(given, fixed, arguments, first);
    }
    if (trailing != null) {
      arguments[first + fixed] = gather(trailing, given, fixed);
    }
    return arguments;
  }

  @ExplodeLoop
  private void convertUnrolled(Object[] given, int count, @Nullable Object[] arguments, int first)
      throws UnsupportedTypeException {
    for (int i = 0; i < count; i++) {
      arguments[first + i] = convert(parameters[i], given, i);
    }
  }

  @TruffleBoundary
  private void convertInLoop(Object[] given, int count, @Nullable Object[] arguments, int first)
      throws UnsupportedTypeException {
    convertUnrolled(given, count, arguments, first);
  }

  @TruffleBoundary
  private Object gather(ExpectedType element, Object[] given, int from)
      throws UnsupportedTypeException {
    Object array = Allocation.newArrays(element.type.arrayClass(), new int[] {given.length - from});
    for (int i = from; i < given.length; i++) {
      ArrayValue.store(array, i - from, element, convert(element, given, i));
    }
    return array;
  }

  private @Nullable Object convert(ExpectedType type, Object[] given, int index)
      throws UnsupportedTypeException {
    Object converted = type.convert(given[index]);
    if (converted == ExpectedType.MISFIT) {
      throw refuse(type, given[index], index);
    }
    return converted;
  }

  @TruffleBoundary
  private UnsupportedTypeException refuse(ExpectedType type, Object value, int index) {
    return UnsupportedTypeException.create(
        new Object[] {value},
        "argument " + (index + 1) + " of " + method.describe() + ": " + type.refusal(value));
  }
}
