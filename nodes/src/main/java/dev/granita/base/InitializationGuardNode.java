package dev.granita.base;

import com.oracle.truffle.api.Assumption;
import dev.granita.model.Initialization;
import dev.granita.model.InstanceClass;
import dev.granita.thread.Carrier;
import org.jspecify.annotations.Nullable;

/**
 * Stands before a use of a class that was not initialized when the use first ran. The thread that
 * initializes the class passes for one comparison, and any other waits. Completion invalidates the
 * assumption, so the code is compiled again, and then nothing of this node is left.
 */
public final class InitializationGuardNode extends GuestNode {
  private final Initialization initialization;
  private final Assumption pending;

  private InitializationGuardNode(Initialization initialization) {
    this.initialization = initialization;
    this.pending = initialization.pending();
  }

  /** Initializes a class, and returns a guard only if the current thread is still doing that. */
  public static @Nullable InitializationGuardNode initialize(InstanceClass type) {
    Initialization initialization = type.initialization();
    initialization.ensureOrFreeze();
    return initialization.isComplete() ? null : new InitializationGuardNode(initialization);
  }

  public void check(Carrier carrier) {
    if (pending.isValid() && !initialization.isRunningIn(carrier)) {
      enterSlowPath();
      initialization.ensureOrFreeze();
    }
  }
}
