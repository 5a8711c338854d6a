package dev.granita.call;

import dev.granita.model.GuestMethod;
import dev.granita.model.MethodScope;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A method that runs as a node of its caller, with no call target: each call site has its own, and
 * so its own caches and profiles. Stack traces still show it as a frame.
 */
public abstract class InPlaceCalleeNode extends CalleeNode implements MethodScope {
  private final GuestMethod method;

  protected InPlaceCalleeNode(GuestMethod method) {
    this.method = method;
  }

  @Override
  public final GuestMethod method() {
    return method;
  }

  protected static int intAt(@Nullable Object[] arguments, int index) {
    return (Integer) Objects.requireNonNull(arguments[index]);
  }

  protected static long longAt(@Nullable Object[] arguments, int index) {
    return (Long) Objects.requireNonNull(arguments[index]);
  }
}
