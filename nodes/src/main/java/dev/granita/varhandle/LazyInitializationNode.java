package dev.granita.varhandle;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.base.GuestNode;
import dev.granita.link.Classes;
import dev.granita.model.GuestMethod;
import dev.granita.model.Initialization;
import dev.granita.model.InstanceClass;
import dev.granita.model.Slot;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Has a handle initialize the class of its static field, at its first use. Once that class is
 * initialized, nothing of this node is compiled.
 */
final class LazyInitializationNode extends GuestNode {
  private final Initialization initialization;
  private final Assumption pending;
  private final Slot wasUsed;
  private final GuestMethod initialize;

  private LazyInitializationNode(InstanceClass handleClass, Initialization initialization) {
    this.initialization = initialization;
    pending = initialization.pending();
    wasUsed = handleClass.slot("initialized");
    initialize = handleClass.method("initialize", "()V");
  }

  /** Null if the class is already initialized. */
  static @Nullable LazyInitializationNode create(Classes classes, Shape shape) {
    Initialization state = Objects.requireNonNull(shape.field()).owner().initialization();
    return state.isComplete()
        ? null
        : new LazyInitializationNode(classes.bootClass(ShapeReader.LAZY_HANDLE), state);
  }

  void check(@Nullable Object handle) {
    if (pending.isValid() && !wasUsed.getBoolean(handle)) {
      enterSlowPath();
      initialization.ensureOrFreeze();
      initialize(handle);
    }
  }

  @TruffleBoundary
  private void initialize(@Nullable Object handle) {
    initialize.invoke(handle);
  }
}
