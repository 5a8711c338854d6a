package dev.granita.call;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.model.GuestException;
import dev.granita.model.GuestMethod;
import dev.granita.model.Throw;
import dev.granita.vm.NativeMethod;
import org.jspecify.annotations.Nullable;

/**
 * Runs a native in a frame of its own, or throws {@code UnsatisfiedLinkError} if there is no code
 * for it.
 */
public final class NativeCalleeNode extends InPlaceCalleeNode {
  private final @Nullable NativeMethod code;

  public NativeCalleeNode(GuestMethod method, @Nullable NativeMethod code) {
    super(method);
    this.code = code;
  }

  @Override
  public @Nullable Object call(@Nullable Object[] arguments) {
    carrier(arguments).site = this;
    if (code == null) {
      throw unsatisfied();
    }
    return code.call(arguments);
  }

  @TruffleBoundary
  private GuestException unsatisfied() {
    return Throw.of("java/lang/UnsatisfiedLinkError", "'" + method().describe() + "'");
  }
}
