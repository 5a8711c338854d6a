package dev.granita.intrinsic;

import dev.granita.call.InPlaceCalleeNode;
import dev.granita.model.GuestMethod;
import dev.granita.model.IdentityHashes;
import org.jspecify.annotations.Nullable;

/** {@code Object.hashCode} and {@code System.identityHashCode}: all identity hashing. */
final class IdentityHashNode extends InPlaceCalleeNode {
  private final IdentityHashes hashes;

  IdentityHashNode(GuestMethod method, IdentityHashes hashes) {
    super(method);
    this.hashes = hashes;
  }

  @Override
  public Object call(@Nullable Object[] arguments) {
    return hashes.ask(arguments[1]);
  }
}
