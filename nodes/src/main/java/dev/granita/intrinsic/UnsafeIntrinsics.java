package dev.granita.intrinsic;

import dev.granita.call.CalleeNode;
import dev.granita.classfile.Kind;
import dev.granita.classfile.Signature;
import dev.granita.memory.MemoryOperation;
import dev.granita.memory.MemoryOperation.Action;
import dev.granita.memory.MemoryOperation.Order;
import dev.granita.model.GuestMethod;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

/** The memory accesses of {@code jdk.internal.misc.Unsafe}, which follow a pattern of names. */
final class UnsafeIntrinsics {
  private UnsafeIntrinsics() {}

  static @Nullable CalleeNode create(Jvm jvm, GuestMethod method) {
    String name = method.name();
    if (name.equals("allocateInstance")) {
      return new AllocateInstanceNode(method, jvm.classes());
    } else if (!method.isPublic() || !method.descriptor().startsWith("(Ljava/lang/Object;J")) {
      return null;
    }
    Action action = Action.named(name);
    Signature signature = method.signature();
    // An overload with one more parameter takes a byte order, and calls the one without.
    if (action == null || signature.parameterCount() != 2 + action.operandCount()) {
      return null;
    }
    Kind kind = action == Action.GET ? signature.resultKind() : signature.parameterKind(2);
    return new UnsafeAccessNode(
        method, new MemoryOperation(action, kind, Order.named(name)), jvm.offHeap());
  }
}
