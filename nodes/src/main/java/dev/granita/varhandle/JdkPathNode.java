package dev.granita.varhandle;

import dev.granita.base.PoolReference;
import dev.granita.call.CalleeNode;
import dev.granita.call.InvokeLinker;
import org.jspecify.annotations.Nullable;

/** Makes a call as HotSpot would. That is costly to link, so it waits until it is needed. */
final class JdkPathNode extends CalleeNode {
  private final InvokeLinker linker;
  private final PoolReference reference;
  @Child private @Nullable CalleeNode callee;

  JdkPathNode(InvokeLinker linker, PoolReference reference) {
    this.linker = linker;
    this.reference = reference;
  }

  @Override
  public @Nullable Object call(@Nullable Object[] arguments) {
    CalleeNode linked = callee;
    if (linked == null) {
      beginSpecializing();
      callee = linked = insert(linker.linkThroughJdk(reference));
    }
    return linked.call(arguments);
  }
}
