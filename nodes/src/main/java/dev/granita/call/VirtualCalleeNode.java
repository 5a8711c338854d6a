package dev.granita.call;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.ExplodeLoop.LoopExplosionKind;
import com.oracle.truffle.api.nodes.Node;
import dev.granita.base.CodeNode;
import dev.granita.classfile.Kind;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestException;
import dev.granita.model.GuestMethod;
import dev.granita.vm.MethodProfile;
import dev.granita.vm.Profiles;
import java.lang.invoke.VarHandle;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Dispatches on the receiver, in the cheapest way that still holds: not at all while no loaded
 * class overrides the method; then by an inline cache of host classes; then through the class's
 * table.
 */
final class VirtualCalleeNode extends CalleeNode {
  /** To test for this many classes in turn still costs less than the loads that the table needs. */
  private static final int MAX_CLASSES = 8;

  private static final Entry[] NO_ENTRIES = {};
  private static final Class<?>[] NO_CLASSES = {};

  private final InvokeLinker linker;
  private final GuestMethod resolved;
  private final Assumption notOverridden;
  private final GuestClass named;
  private final Kind result;

  @Child private @Nullable CalleeNode unique;
  @Children private Entry[] entries = NO_ENTRIES;
  @Child private @Nullable TableCalleeNode table;

  /** A method, and the host classes of the receivers that select it. */
  private static final class Entry extends Node {
    final GuestMethod method;
    final Class<?> first;

    @CompilationFinal(dimensions = 1)
    Class<?>[] others = NO_CLASSES;

    @Child CalleeNode callee;
    @CompilationFinal long calls = 1;

    Entry(GuestMethod method, Class<?> first, CalleeNode callee) {
      this.method = method;
      this.first = first;
      this.callee = callee;
    }

    @ExplodeLoop
    boolean hasOther(Object receiver) {
      boolean found = false;
      for (Class<?> other : others) {
        found |= receiver.getClass() == other;
      }
      return found;
    }
  }

  VirtualCalleeNode(
      InvokeLinker linker, GuestClass named, GuestMethod resolved, boolean mayBeUnique) {
    this.linker = linker;
    this.named = named;
    this.resolved = resolved;
    this.result = resolved.signature().resultKind();
    this.notOverridden = mayBeUnique ? resolved.notOverridden() : Assumption.NEVER_VALID;
  }

  @Override
  public boolean mayCallOut() {
    return false;
  }

  @Override
  @ExplodeLoop(kind = LoopExplosionKind.FULL_EXPLODE_UNTIL_RETURN)
  public @Nullable Object call(@Nullable Object[] arguments) {
    CalleeNode only = unique;
    if (only != null && notOverridden.isValid()) {
      return only.call(arguments);
    }
    Object receiver = Objects.requireNonNull(arguments[1]);
    Entry[] known = entries;
    long callsLeft = CompilerDirectives.inCompiledCode() ? callsOf(known) : 0;
    for (Entry entry : known) {
      boolean isHit = receiver.getClass() == entry.first || entry.hasOther(receiver);
      if (CompilerDirectives.inInterpreter()) {
        if (isHit) {
          entry.calls++;
          return entry.callee.call(arguments);
        }
      } else {
        double probability = (double) entry.calls / Math.max(entry.calls, callsLeft);
        if (CompilerDirectives.injectBranchProbability(probability, isHit)) {
          Object outcome = entry.callee.call(arguments);
          return known.length > 1 ? reboxed(result, outcome) : outcome;
        }
        callsLeft -= entry.calls;
      }
    }
    TableCalleeNode last = table;
    if (last != null) {
      return last.call(arguments);
    }
    beginSpecializing();
    return specialize(receiver).call(arguments);
  }

  @ExplodeLoop
  private static long callsOf(Entry[] known) {
    long calls = 0;
    for (Entry entry : known) {
      calls += entry.calls;
    }
    return calls;
  }

  /**
   * Stale compiled code also comes here for what the cache has by now. Of two threads that race,
   * one may lose its entry, and adds it again.
   */
  private CalleeNode specialize(Object receiver) {
    if (notOverridden.isValid()) {
      CalleeNode only = unique;
      if (only == null) {
        only = insert(linker.bind(resolved));
        VarHandle.storeStoreFence();
        unique = only;
      }
      return only;
    }
    for (Entry entry : entries) {
      if (receiver.getClass() == entry.first || entry.hasOther(receiver)) {
        return entry.callee;
      }
    }
    TableCalleeNode known = table;
    return known != null ? known : grow(receiver);
  }

  private CalleeNode grow(Object receiver) {
    unique = null;
    MethodProfile caller = callerProfile();
    // A site that outgrew its cache in a training run would do so again, and lose compiled code.
    if (classCount() < MAX_CLASSES
        && (caller == null || !caller.megamorphicCallees().contains(resolved.name()))) {
      try {
        return add(receiver);
      } catch (GuestException _) {
        // The table fails such a call each time, with no more specializing.
      }
    }
    if (caller != null) {
      caller.megamorphicCallees().add(resolved.name());
    }
    TableCalleeNode last = insert(new TableCalleeNode(linker, named, resolved, jvm().classes()));
    VarHandle.storeStoreFence();
    table = last;
    entries = NO_ENTRIES;
    return last;
  }

  private int classCount() {
    int count = 0;
    for (Entry entry : entries) {
      count += 1 + entry.others.length;
    }
    return count;
  }

  private CalleeNode add(Object receiver) {
    GuestClass type = jvm().classes().classOf(receiver);
    GuestMethod selected = TableCalleeNode.select(type, named, resolved);
    noteCached(type);
    for (Entry entry : entries) {
      if (entry.method == selected) {
        entry.others = extended(entry.others, receiver.getClass());
        return entry.callee;
      }
    }
    Entry entry = insert(new Entry(selected, receiver.getClass(), linker.bind(selected)));
    entries = extended(entries, entry);
    return entry.callee;
  }

  /** A private copy of a method sees fewer classes than the original, so it starts afresh. */
  private @Nullable MethodProfile callerProfile() {
    Profiles profiles = jvm().profiles();
    CodeNode site = profiles == null ? null : CodeNode.around(this);
    return profiles == null || site == null || site.copyDepth() > 0
        ? null
        : profiles.of(site.method());
  }
}
