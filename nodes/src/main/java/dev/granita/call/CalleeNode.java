package dev.granita.call;

import dev.granita.base.GuestNode;
import org.jspecify.annotations.Nullable;

/**
 * Runs what a call site is bound to. The arguments are the carrier, the receiver if there is one,
 * and the parameters. Integers smaller than a long are boxed as {@code Integer}, in the result too.
 */
public abstract class CalleeNode extends GuestNode {
  public abstract @Nullable Object call(@Nullable Object[] arguments);
}
