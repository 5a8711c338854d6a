package dev.granita.intrinsic;

import dev.granita.call.InPlaceCalleeNode;
import dev.granita.call.InvokeLinker;
import dev.granita.call.TargetCacheNode;
import dev.granita.link.Classes;
import dev.granita.model.GuestMethod;
import dev.granita.model.Slot;
import org.jspecify.annotations.Nullable;

/** {@code MethodHandle.invokeBasic}: calls the method that the handle's lambda form compiled to. */
final class InvokeBasicNode extends InPlaceCalleeNode {
  private final Slot form;
  private final Slot entry;
  @Child private TargetCacheNode targets;

  InvokeBasicNode(GuestMethod method, Classes classes, InvokeLinker linker) {
    super(method);
    form = method.owner().slot("form");
    entry = classes.bootClass("java/lang/invoke/LambdaForm").slot("vmentry");
    targets = new TargetCacheNode(linker);
  }

  @Override
  public @Nullable Object call(@Nullable Object[] arguments) {
    Object memberName = entry.getNonNull(form.getObject(nonNull(arguments[1])));
    return targets.execute(LinkToNode.methodOf(memberName), arguments);
  }
}
