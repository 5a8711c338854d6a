package dev.granita.call;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.dsl.Specialization;
import dev.granita.base.CodeNode;
import dev.granita.link.Classes;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestException;
import dev.granita.model.GuestMethod;
import dev.granita.model.MethodSelection;
import dev.granita.vm.MethodProfile;
import dev.granita.vm.Profiles;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Dispatches on the receiver, in the cheapest way that still holds: not at all while no loaded
 * class overrides the method; then by an inline cache of host classes; then through the class's
 * table.
 */
abstract class VirtualCalleeNode extends CalleeNode {
  final InvokeLinker linker;
  final GuestMethod resolved;
  final Assumption notOverridden;
  private final GuestClass named;

  /**
   * If the interface that the site names inherits the method, the table alone does not check it.
   */
  private final boolean checksNamed;

  VirtualCalleeNode(
      InvokeLinker linker, GuestClass named, GuestMethod resolved, boolean mayBeUnique) {
    this.linker = linker;
    this.named = named;
    this.resolved = resolved;
    this.notOverridden = mayBeUnique ? resolved.notOverridden() : Assumption.NEVER_VALID;
    this.checksNamed = named.isInterface() && named != resolved.owner();
  }

  @Override
  public final @Nullable Object call(@Nullable Object[] arguments) {
    return execute(Objects.requireNonNull(arguments[1]), arguments);
  }

  abstract @Nullable Object execute(Object receiver, @Nullable Object[] arguments);

  @Specialization(assumptions = "notOverridden")
  @Nullable Object unique(
      Object receiver,
      @Nullable Object[] arguments,
      @Cached("linker.bind(resolved)") CalleeNode callee) {
    return callee.call(arguments);
  }

  @Specialization(
      guards = {"receiver.getClass() == hostClass", "callee != null", "isPromising"},
      limit = "3")
  @Nullable Object cached(
      Object receiver,
      @Nullable Object[] arguments,
      @Cached("mayCache()") boolean isPromising,
      @Cached("classToCache(receiver)") Class<?> hostClass,
      @Cached("bindFor(receiver)") CalleeNode callee) {
    return callee.call(arguments);
  }

  @Specialization(replaces = "cached")
  @Nullable Object megamorphic(
      Object receiver,
      @Nullable Object[] arguments,
      @Cached("jvm().classes()") Classes classes,
      @Cached("namedHostClass()") Class<?> required,
      @Cached("giveUpCaching()") TargetCacheNode targets) {
    GuestClass type = classes.classOf(receiver);
    GuestMethod selected = type.dispatchTable().find(resolved);
    if (selected == null || (checksNamed && !required.isInstance(receiver))) {
      selected = select(type);
    }
    return targets.execute(selected, arguments);
  }

  /** A site that outgrew its cache in a training run would do so again, and lose compiled code. */
  final boolean mayCache() {
    MethodProfile caller = callerProfile();
    return caller == null || !caller.megamorphicCallees().contains(resolved.name());
  }

  @NeverDefault
  final TargetCacheNode giveUpCaching() {
    MethodProfile caller = callerProfile();
    if (caller != null) {
      caller.megamorphicCallees().add(resolved.name());
    }
    return new TargetCacheNode(linker);
  }

  /** A private copy of a method sees fewer classes than the original, so it starts afresh. */
  private @Nullable MethodProfile callerProfile() {
    Profiles profiles = jvm().profiles();
    CodeNode site = profiles == null ? null : CodeNode.around(this);
    return profiles == null || site == null || site.copyDepth() > 0
        ? null
        : profiles.of(site.method());
  }

  @NeverDefault
  final Class<?> namedHostClass() {
    return named.hostClass();
  }

  /** Null if the call fails. The table then fails it each time, with no more specializing. */
  final @Nullable CalleeNode bindFor(Object receiver) {
    try {
      return linker.bind(select(jvm().classes().classOf(receiver)));
    } catch (GuestException _) {
      return null;
    }
  }

  @TruffleBoundary
  private GuestMethod select(GuestClass type) {
    enterVm();
    if (checksNamed) {
      MethodSelection.checkImplements(type, named);
    }
    return type.dispatchTable().select(resolved);
  }
}
