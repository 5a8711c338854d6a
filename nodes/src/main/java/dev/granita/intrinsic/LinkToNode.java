package dev.granita.intrinsic;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.call.InPlaceCalleeNode;
import dev.granita.call.InvokeLinker;
import dev.granita.call.TargetCacheNode;
import dev.granita.link.Classes;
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
    targets = TargetCacheNode.create(linker);
  }

  static GuestMethod methodOf(Object memberName) {
    return (GuestMethod) Objects.requireNonNull(PeeredObject.peerOf(memberName));
  }

  @Override
  public @Nullable Object call(@Nullable Object[] arguments) {
    GuestMethod target = methodOf(nonNull(arguments[arguments.length - 1]));
    Object receiver = hasReceiver ? nonNull(arguments[1]) : null;
    if (dispatches && receiver != null) {
      GuestMethod selected = classes.classOf(receiver).dispatchTable().find(target);
      target = selected != null ? selected : select(receiver, target);
    }
    return targets.execute(target, resize(arguments, arguments.length - 1));
  }

  @TruffleBoundary
  private GuestMethod select(Object receiver, GuestMethod resolved) {
    enterVm();
    return classes.classOf(receiver).dispatchTable().select(resolved);
  }
}
