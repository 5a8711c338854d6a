package dev.granita.call;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.dsl.Specialization;
import dev.granita.base.GuestNode;
import dev.granita.model.GuestMethod;
import org.jspecify.annotations.Nullable;

/** Calls a method that is known only at run time. A few targets are called directly. */
public abstract class TargetCacheNode extends GuestNode {
  final InvokeLinker linker;

  TargetCacheNode(InvokeLinker linker) {
    this.linker = linker;
  }

  @NeverDefault
  public static TargetCacheNode create(InvokeLinker linker) {
    return TargetCacheNodeGen.create(linker);
  }

  public abstract @Nullable Object execute(GuestMethod method, @Nullable Object[] arguments);

  @Specialization(guards = "method == cachedMethod", limit = "2")
  @Nullable Object direct(
      GuestMethod method,
      @Nullable Object[] arguments,
      @Cached("method") GuestMethod cachedMethod,
      @Cached("bind(method)") CalleeNode callee) {
    return callee.call(arguments);
  }

  @Specialization(replaces = "direct")
  @Nullable Object indirect(GuestMethod method, @Nullable Object[] arguments) {
    return method.callTarget().call(this, arguments);
  }

  @NeverDefault
  final CalleeNode bind(GuestMethod method) {
    noteCached(method.owner());
    return linker.bind(method);
  }
}
