package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.granita.call.CalleeNode;
import dev.granita.call.InPlaceCalleeNode;
import dev.granita.call.InvokeLinker;
import dev.granita.classfile.Kind;
import dev.granita.model.GuestException;
import dev.granita.model.GuestMethod;
import dev.granita.model.Slot;
import dev.granita.model.Throw;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A call from the guest to a method of a {@link ProxyClass}: it executes a foreign function, or
 * invokes a foreign object's member. Each call site has its own, and so its own interop caches.
 */
public final class ForeignCallNode extends InPlaceCalleeNode {
  private static final int CACHE_LIMIT = 3;

  private final InvokeLinker linker;
  private final Slot foreign;

  @CompilationFinal(dimensions = 1)
  private final Kind[] parameters;

  @CompilationFinal private @Nullable Linkage linkage;
  @Child private InteropLibrary interop = InteropLibrary.getFactory().createDispatched(CACHE_LIMIT);

  /** Runs the interface's default method, for a value that has no member in its place. */
  @Child private @Nullable CalleeNode fallback;

  /**
   * @param original the interface's method, or null for one of {@code Object}
   */
  private record Linkage(
      ProxyClass proxy, @Nullable GuestMethod original, ExpectedType result, boolean isRequired) {}

  private ForeignCallNode(InvokeLinker linker, GuestMethod method) {
    super(method);
    this.linker = linker;
    foreign = method.owner().slot(ForeignPeer.FIELD);
    parameters = new Kind[method.signature().parameterCount()];
    Arrays.setAll(parameters, method.signature()::parameterKind);
  }

  /** The node for a method, if it is one of a proxy. */
  public static @Nullable CalleeNode create(InvokeLinker linker, GuestMethod method) {
    return method.isNative() && ProxyClass.isProxy(method.owner())
        ? new ForeignCallNode(linker, method)
        : null;
  }

  @Override
  public @Nullable Object call(@Nullable Object[] arguments) {
    carrier(arguments).site = this;
    ForeignPeer peer = ForeignPeer.behind(foreign.getObject(arguments[1]));
    Linkage known = linkage;
    if (known == null || peer == null || peer.proxy != known.proxy) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      peer = ForeignPeer.of(foreign.getObject(arguments[1]));
      linkage = known = link(peer);
    }
    if (known.original == null) {
      return callObjectMethod(peer, parameters.length == 0 ? null : arguments[2]);
    }
    Border border = known.proxy.expected.border;
    Object result;
    try {
      if (!known.isRequired
          && (peer.isFunction || !interop.isMemberInvocable(peer.value, method().name()))) {
        return defaultMethod(known.original).call(arguments);
      }
      Object[] given = toInterop(border, arguments);
      result = peer.isFunction ? interop.execute(peer.value, given) : invoke(peer.value, given);
    } catch (InteropException e) {
      enterSlowPath();
      throw refusal(e, known.original);
    } catch (AbstractTruffleException e) {
      enterSlowPath();
      throw ForeignFailures.thrown(border, e, known.original);
    }
    return known.result.kind == Kind.VOID ? null : known.result.cast(result);
  }

  /** {@code Unsafe} could put another value in a proxy, to reach members that it was not given. */
  private Linkage link(ForeignPeer peer) {
    ProxyClass proxy = peer.proxy;
    if (proxy == null || !proxy.hasGenerated(method().owner())) {
      throw Throw.of("java/lang/IllegalStateException", "not the value of this proxy");
    }
    GuestMethod original = proxy.original(method());
    return original == null
        ? new Linkage(proxy, null, proxy.expected, true)
        : new Linkage(proxy, original, proxy.resultOf(original), original.isAbstract());
  }

  @ExplodeLoop
  private Object[] toInterop(Border border, @Nullable Object[] arguments) {
    Object[] given = new Object[parameters.length];
    for (int i = 0; i < parameters.length; i++) {
      given[i] = border.toInterop(parameters[i], arguments[i + 2]);
    }
    return given;
  }

  /** A method with no parameters may be a plain property of the foreign object. */
  private Object invoke(Object value, Object[] given) throws InteropException {
    String name = method().name();
    return given.length == 0 && !interop.isMemberInvocable(value, name)
        ? interop.readMember(value, name)
        : interop.invokeMember(value, name, given);
  }

  private CalleeNode defaultMethod(GuestMethod original) {
    CalleeNode known = fallback;
    if (known == null) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      fallback = known = insert(linker.bind(original));
    }
    return known;
  }

  @TruffleBoundary
  private static GuestException refusal(InteropException e, GuestMethod original) {
    return ForeignFailures.refusal(e, original.describe());
  }

  @TruffleBoundary
  private Object callObjectMethod(ForeignPeer peer, @Nullable Object other) {
    return switch (method().name()) {
      case "toString" -> jvm().strings().toGuest(peer.display());
      case "equals" -> peer.isSameAs(other) ? 1 : 0;
      default -> peer.identityHash();
    };
  }
}
