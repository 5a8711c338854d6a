package dev.granita.call;

import com.oracle.truffle.api.CompilerDirectives;
import dev.granita.model.InstanceClass;
import dev.granita.model.Throw;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * {@code invokespecial} in an interface. The verifier lets any object pass for an interface, so the
 * receiver is checked here.
 */
final class InterfaceReceiverCalleeNode extends CalleeNode {
  private final InstanceClass caller;
  private final Class<?> required;
  @Child private CalleeNode callee;

  InterfaceReceiverCalleeNode(InstanceClass caller, CalleeNode callee) {
    this.caller = caller;
    this.required = caller.hostClass();
    this.callee = callee;
  }

  @Override
  public @Nullable Object call(@Nullable Object[] arguments) {
    if (!required.isInstance(arguments[1])) {
      CompilerDirectives.transferToInterpreter();
      enterVm();
      throw Throw.illegalAccess(
          "Receiver class "
              + jvm().classes().classOf(Objects.requireNonNull(arguments[1]))
              + " must be the current class or a subtype of interface "
              + caller);
    }
    return callee.call(arguments);
  }
}
