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
    Action action = actionOf(name);
    Signature signature = method.signature();
    // An overload with one more parameter takes a byte order, and calls the one without.
    if (action == null || signature.parameterCount() != 2 + action.operandCount()) {
      return null;
    }
    Kind kind = action == Action.GET ? signature.resultKind() : signature.parameterKind(2);
    return new UnsafeAccessNode(
        method, new MemoryOperation(action, kind, orderOf(name)), jvm.offHeap());
  }

  private static @Nullable Action actionOf(String name) {
    if (name.startsWith("put")) {
      return Action.PUT;
    } else if (name.startsWith("compareAndSet") || name.startsWith("weakCompareAndSet")) {
      return Action.COMPARE_AND_SET;
    } else if (name.startsWith("compareAndExchange")) {
      return Action.COMPARE_AND_EXCHANGE;
    } else if (name.startsWith("getAndSet")) {
      return Action.GET_AND_SET;
    } else if (name.startsWith("getAndAdd")) {
      return Action.GET_AND_ADD;
    } else if (name.startsWith("getAndBitwiseOr")) {
      return Action.GET_AND_OR;
    } else if (name.startsWith("getAndBitwiseAnd")) {
      return Action.GET_AND_AND;
    } else if (name.startsWith("getAndBitwiseXor")) {
      return Action.GET_AND_XOR;
    }
    return name.startsWith("get") ? Action.GET : null;
  }

  private static Order orderOf(String name) {
    if (name.endsWith("Acquire") || name.endsWith("Release") || name.endsWith("Opaque")) {
      return Order.ACQUIRE_RELEASE;
    }
    return name.endsWith("Volatile") ? Order.VOLATILE : Order.PLAIN;
  }
}
