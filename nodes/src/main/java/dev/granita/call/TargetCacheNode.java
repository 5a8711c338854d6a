package dev.granita.call;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.ExplodeLoop.LoopExplosionKind;
import com.oracle.truffle.api.nodes.Node;
import dev.granita.base.GuestNode;
import dev.granita.model.GuestMethod;
import org.jspecify.annotations.Nullable;

/**
 * Calls a method that is known only at run time. The first few targets are called directly, so that
 * they can be inlined, for as long as they get most of the calls.
 */
public final class TargetCacheNode extends GuestNode {
  private static final int LIMIT = 6;
  private static final Target[] NO_TARGETS = {};

  /** Too few misses to judge by. */
  private static final int MISSES_ALLOWED = 200;

  /** Once there is an indirect call, compiled code leaves to it the targets with a lesser share. */
  private static final double LEAST_SHARE = 0.1;

  private final InvokeLinker linker;
  @Children private Target[] targets = NO_TARGETS;
  @CompilationFinal private boolean isFull;
  @CompilationFinal private long calls;
  @CompilationFinal private long misses;

  private static final class Target extends Node {
    final GuestMethod method;
    @Child CalleeNode callee;
    @CompilationFinal long calls = 1;

    Target(GuestMethod method, CalleeNode callee) {
      this.method = method;
      this.callee = callee;
    }
  }

  public TargetCacheNode(InvokeLinker linker) {
    this.linker = linker;
  }

  @ExplodeLoop(kind = LoopExplosionKind.FULL_EXPLODE_UNTIL_RETURN)
  public @Nullable Object execute(GuestMethod method, @Nullable Object[] arguments) {
    Target[] known = targets;
    if (CompilerDirectives.inInterpreter() && known.length > 0) {
      calls++;
    }
    long callsLeft = calls;
    for (Target target : known) {
      if (CompilerDirectives.inInterpreter()) {
        if (target.method == method) {
          target.calls++;
          return target.callee.call(arguments);
        }
      } else if (!isFull || target.calls >= calls * LEAST_SHARE) {
        double probability = (double) target.calls / Math.max(target.calls, callsLeft);
        if (CompilerDirectives.injectBranchProbability(probability, target.method == method)) {
          return target.callee.call(arguments);
        }
        callsLeft -= target.calls;
      }
    }
    if (!isFull) {
      beginSpecializing();
      CalleeNode callee = findOrAdd(method);
      if (callee != null) {
        return callee.call(arguments);
      }
      isFull = true;
    }
    if (CompilerDirectives.inInterpreter()
        && known.length > 0
        && ++misses > MISSES_ALLOWED + calls * 2 / 3) {
      // Code that was compiled with the targets is still right, so nothing is invalidated.
      targets = NO_TARGETS;
    }
    return method.callTarget().call(this, arguments);
  }

  /**
   * Null if there is no room. Stale compiled code also comes here for a target that is known by
   * now. Of two threads that race, one loses its target, and adds it again.
   */
  private @Nullable CalleeNode findOrAdd(GuestMethod method) {
    Target[] known = targets;
    for (Target target : known) {
      if (target.method == method) {
        return target.callee;
      }
    }
    if (known.length == LIMIT) {
      return null;
    }
    noteCached(method.owner());
    Target added = insert(new Target(method, linker.bind(method)));
    targets = extended(known, added);
    return added.callee;
  }
}
