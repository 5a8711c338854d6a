package dev.granita.call;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.model.GuestException;
import dev.granita.model.GuestMethod;
import dev.granita.model.Throw;
import dev.granita.vm.NativeMethod;
import org.jspecify.annotations.Nullable;

/** Runs a native method, or throws {@code UnsatisfiedLinkError} if there is no code for it. */
public final class NativeCalleeNode extends InPlaceCalleeNode {
  private final @Nullable NativeMethod code;
  private final boolean isLeaf;

  public NativeCalleeNode(GuestMethod method, @Nullable NativeMethod code) {
    super(method);
    this.code = code;
    this.isLeaf = code != null && code.isLeaf();
  }

  @Override
  public @Nullable Object call(@Nullable Object[] arguments) {
    if (!isLeaf) {
      carrier(arguments).site = this;
    }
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
