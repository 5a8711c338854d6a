package dev.granita.call;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.link.Classes;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestMethod;
import dev.granita.model.MethodSelection;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Dispatches through the table of the receiver's class, at a site that sees many classes. */
final class TableCalleeNode extends CalleeNode {
  private final GuestClass named;
  private final GuestMethod resolved;
  private final Classes classes;

  /**
   * If the interface that the site names inherits the method, the table alone does not check it.
   */
  private final Class<?> required;

  @Child private TargetCacheNode targets;

  TableCalleeNode(InvokeLinker linker, GuestClass named, GuestMethod resolved, Classes classes) {
    this.named = named;
    this.resolved = resolved;
    this.classes = classes;
    this.required = inherits(named, resolved) ? named.hostClass() : Object.class;
    this.targets = new TargetCacheNode(linker);
  }

  /** The method that a receiver's class selects, or the linkage error that the call gets. */
  static GuestMethod select(GuestClass type, GuestClass named, GuestMethod resolved) {
    if (inherits(named, resolved)) {
      MethodSelection.checkImplements(type, named);
    }
    return type.dispatchTable().select(resolved);
  }

  private static boolean inherits(GuestClass named, GuestMethod resolved) {
    return named.isInterface() && named != resolved.owner();
  }

  @Override
  public @Nullable Object call(@Nullable Object[] arguments) {
    Object receiver = Objects.requireNonNull(arguments[1]);
    GuestClass type = classes.classOf(receiver);
    GuestMethod selected = type.dispatchTable().find(resolved);
    if (CompilerDirectives.injectBranchProbability(
        CompilerDirectives.SLOWPATH_PROBABILITY,
        selected == null || (required != Object.class && !required.isInstance(receiver)))) {
      selected = selectSlowly(type);
    }
    return targets.execute(Objects.requireNonNull(selected), arguments);
  }

  @TruffleBoundary
  private GuestMethod selectSlowly(GuestClass type) {
    enterVm();
    return select(type, named, resolved);
  }
}
