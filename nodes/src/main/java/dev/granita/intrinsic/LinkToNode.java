package dev.granita.intrinsic;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import dev.granita.call.InPlaceCalleeNode;
import dev.granita.call.InvokeLinker;
import dev.granita.call.TargetCacheNode;
import dev.granita.link.Classes;
import dev.granita.model.Execution;
import dev.granita.model.GuestMethod;
import dev.granita.model.PeeredObject;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code MethodHandle.linkToStatic} and its kin: call the method that the last argument names. */
final class LinkToNode extends InPlaceCalleeNode {
  private final Classes classes;
  private final boolean hasReceiver;
  private final boolean dispatches;
  @Child private TargetCacheNode targets;

  LinkToNode(GuestMethod method, Classes classes, InvokeLinker linker) {
    super(method);
    this.classes = classes;
    hasReceiver = !method.name().equals("linkToStatic");
    dispatches = hasReceiver && !method.name().equals("linkToSpecial");
    targets = new TargetCacheNode(linker);
  }

  static GuestMethod methodOf(Object memberName) {
    return (GuestMethod) Objects.requireNonNull(PeeredObject.peerOf(memberName));
  }

  @Override
  public @Nullable Object call(@Nullable Object[] arguments) {
    GuestMethod target = methodOf(nonNull(arguments[arguments.length - 1]));
    Object receiver = hasReceiver ? nonNull(arguments[1]) : null;
    if (dispatches && receiver != null) {
      target = select(this, classes, receiver, target);
    }
    return targets.execute(target, resize(arguments, arguments.length - 1));
  }

  /** The method that a virtual call runs. An error's stack trace starts at {@code site}. */
  static GuestMethod select(Node site, Classes classes, Object receiver, GuestMethod resolved) {
    GuestMethod selected = classes.classOf(receiver).dispatchTable().find(resolved);
    return selected != null ? selected : selectSlowly(site, classes, receiver, resolved);
  }

  @TruffleBoundary
  private static GuestMethod selectSlowly(
      Node site, Classes classes, Object receiver, GuestMethod resolved) {
    Execution.current().site = site;
    return classes.classOf(receiver).dispatchTable().select(resolved);
  }
}
