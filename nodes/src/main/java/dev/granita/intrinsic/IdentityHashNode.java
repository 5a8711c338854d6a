package dev.granita.intrinsic;

import dev.granita.call.InPlaceCalleeNode;
import dev.granita.model.GuestMethod;
import org.jspecify.annotations.Nullable;

/** {@code Object.hashCode} and {@code System.identityHashCode}: all identity hashing. */
final class IdentityHashNode extends InPlaceCalleeNode {
  IdentityHashNode(GuestMethod method) {
    super(method);
  }

  @Override
  public Object call(@Nullable Object[] arguments) {
    return System.identityHashCode(arguments[1]);
  }
}
