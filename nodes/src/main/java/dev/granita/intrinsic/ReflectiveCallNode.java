package dev.granita.intrinsic;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Cached.Exclusive;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.granita.call.AfterCallNode;
import dev.granita.call.InPlaceCalleeNode;
import dev.granita.call.InvokeLinker;
import dev.granita.call.TargetCacheNode;
import dev.granita.link.Classes;
import dev.granita.link.ReflectedCall;
import dev.granita.link.ReflectedParameter;
import dev.granita.model.GuestException;
import dev.granita.model.GuestMethod;
import dev.granita.model.PeeredObject;
import dev.granita.model.ReferenceArrays;
import dev.granita.model.Throw;
import dev.granita.thread.Carrier;
import dev.granita.thread.Freeze;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The hidden {@code invokeImpl} of the accessors behind {@code Method.invoke} and {@code
 * Constructor.newInstance}. The JDK's code around it has checked the receiver and the number of
 * arguments, and wraps what is thrown. For a cached method this compiles to a plain call.
 */
abstract class ReflectiveCallNode extends InPlaceCalleeNode {
  final InvokeLinker linker;
  private final Classes classes;

  /** Where the guest's array of arguments is. A method's receiver precedes it. */
  private final int givenAt;

  @Child private AllocateInstanceNode allocation;
  @Child private TargetCacheNode boxing;

  @Child
  private AfterCallNode afterCall = new AfterCallNode(false, ReflectiveCallNode::finishThawed);

  ReflectiveCallNode(GuestMethod method, Classes classes, InvokeLinker linker) {
    super(method);
    this.classes = classes;
    this.linker = linker;
    givenAt = method.signature().parameters().size() == 1 ? 2 : 3;
    allocation = new AllocateInstanceNode(method, classes);
    boxing = new TargetCacheNode(linker);
  }

  @Override
  public final @Nullable Object call(@Nullable Object[] arguments) {
    Object peer = PeeredObject.peerOf(nonNull(arguments[1]));
    return execute((ReflectedCall) nonNull(peer), arguments);
  }

  abstract @Nullable Object execute(ReflectedCall call, @Nullable Object[] arguments);

  @Specialization(guards = "call == cachedCall", limit = "2")
  @Nullable Object cached(
      ReflectedCall call,
      @Nullable Object[] arguments,
      @Cached("call") ReflectedCall cachedCall,
      @Cached("new(linker)") @Exclusive TargetCacheNode targets) {
    return invoke(cachedCall, arguments, targets);
  }

  @Specialization(replaces = "cached")
  @Nullable Object generic(
      ReflectedCall call,
      @Nullable Object[] arguments,
      @Cached("new(linker)") @Exclusive TargetCacheNode targets) {
    return invoke(call, arguments, targets);
  }

  private @Nullable Object invoke(
      ReflectedCall call, @Nullable Object[] arguments, TargetCacheNode targets) {
    int first = call.isStatic ? 1 : 2;
    @Nullable Object[] passed =
        new Object[first + call.parameters.length + (call.takesCaller ? 1 : 0)];
    passed[0] = arguments[0];
    convertAll(
        call.parameters, ReferenceArrays.toBare((Object[]) arguments[givenAt]), passed, first);
    if (call.takesCaller) {
      passed[passed.length - 1] = arguments[arguments.length - 1];
    }
    Object created = null;
    if (call.instantiated != null) {
      created = allocation.allocate(call.instantiated);
      passed[1] = created;
    } else if (!call.isStatic) {
      passed[1] = arguments[2];
    }
    Object result;
    try {
      result = targets.execute(select(call, passed), passed);
    } catch (Freeze freeze) {
      throw afterCall.addTo(freeze, created != null ? created : call.boxing);
    }
    return finish(call, arguments[0], created, result);
  }

  /** As {@link #finish}, given the new object, or the method that boxes the result, or neither. */
  @TruffleBoundary
  private static @Nullable Object finishThawed(
      Carrier carrier, @Nullable Object saved, @Nullable Object outcome) {
    if (saved == null || outcome instanceof GuestException) {
      return outcome;
    }
    return saved instanceof GuestMethod boxing ? boxing.invoke(outcome) : saved;
  }

  /** All that is left to do once the method has returned. */
  private @Nullable Object finish(
      ReflectedCall call,
      @Nullable Object carrier,
      @Nullable Object created,
      @Nullable Object result) {
    if (call.boxing != null) {
      return boxing.execute(call.boxing, new Object[] {carrier, result});
    }
    return created != null ? created : result;
  }

  private void convertAll(
      ReflectedParameter[] parameters,
      Object @Nullable [] given,
      @Nullable Object[] passed,
      int first) {
    if (given == null) {
      return;
    } else if (CompilerDirectives.isPartialEvaluationConstant(parameters)) {
      convertUnrolled(parameters, given, passed, first);
      return;
    }
    for (int i = 0; i < parameters.length; i++) {
      passed[first + i] = convert(parameters[i], given[i]);
    }
  }

  @ExplodeLoop
  private void convertUnrolled(
      ReflectedParameter[] parameters, Object[] given, @Nullable Object[] passed, int first) {
    for (int i = 0; i < parameters.length; i++) {
      passed[first + i] = convert(parameters[i], given[i]);
    }
  }

  private @Nullable Object convert(ReflectedParameter parameter, @Nullable Object argument) {
    if (parameter.fits(argument)) {
      return parameter.unwrap(argument);
    }
    enterSlowPath();
    return parameter.widen(argument);
  }

  private GuestMethod select(ReflectedCall call, @Nullable Object[] passed) {
    if (call.isSignaturePolymorphic) {
      enterSlowPath();
      throw refuse(call.method);
    } else if (call.mayAwaitInitialization && !call.method.owner().initialization().isComplete()) {
      enterSlowPath();
      call.method.owner().initialization().ensureOrFreeze();
    }
    return call.dispatches
        ? LinkToNode.select(this, classes, Objects.requireNonNull(passed[1]), call.method)
        : call.method;
  }

  @TruffleBoundary
  private static GuestException refuse(GuestMethod method) {
    return Throw.of(
        "java/lang/UnsupportedOperationException",
        method.owner().isBootClass("java/lang/invoke/VarHandle")
            ? "VarHandle access mode methods cannot be invoked reflectively"
            : "MethodHandle." + method.name() + " cannot be invoked reflectively");
  }
}
