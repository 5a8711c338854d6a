package dev.granita.varhandle;

import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.granita.base.GuestNode;
import dev.granita.call.CalleeNode;
import dev.granita.memory.Access;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One call site's access through handles of one shape: conversions, checks, and one memory
 * operation. If a check fails, nothing has happened yet, and the JDK makes the call and throws.
 */
final class AccessNode extends GuestNode {
  static final int HANDLE = 1;
  private static final int FIRST_OPERAND = 2;

  private final Access access;
  private final int coordinateCount;
  @Children private final ConversionNode[] operands;
  @Child private ConversionNode result;
  @Child private @Nullable LazyInitializationNode initialization;

  AccessNode(
      Access access,
      int coordinateCount,
      ConversionNode[] operands,
      ConversionNode result,
      @Nullable LazyInitializationNode initialization) {
    this.access = access;
    this.coordinateCount = coordinateCount;
    this.operands = operands;
    this.result = result;
    this.initialization = initialization;
  }

  @Nullable Object execute(@Nullable Object[] arguments, CalleeNode jdk) {
    if (!canConvert(arguments)) {
      return jdk.call(arguments);
    }
    int valueCount = operands.length - coordinateCount;
    Object base = coordinateCount > 0 ? operand(arguments, 0) : null;
    int index = coordinateCount > 1 ? (Integer) Objects.requireNonNull(operand(arguments, 1)) : 0;
    Object expected = valueCount > 1 ? operand(arguments, coordinateCount) : null;
    Object value = valueCount > 0 ? operand(arguments, operands.length - 1) : null;
    if (!access.accepts(base, index, value)) {
      return jdk.call(arguments);
    }
    if (initialization != null) {
      initialization.check(arguments[HANDLE]);
    }
    return result.convertOrThrow(carrier(arguments), access.perform(base, index, expected, value));
  }

  @ExplodeLoop
  private boolean canConvert(@Nullable Object[] arguments) {
    for (int i = 0; i < operands.length; i++) {
      if (!operands[i].accepts(arguments[FIRST_OPERAND + i])) {
        return false;
      }
    }
    return true;
  }

  private @Nullable Object operand(@Nullable Object[] arguments, int index) {
    return operands[index].convert(carrier(arguments), arguments[FIRST_OPERAND + index]);
  }
}
