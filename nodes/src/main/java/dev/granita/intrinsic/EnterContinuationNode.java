package dev.granita.intrinsic;

import dev.granita.call.InPlaceCalleeNode;
import dev.granita.link.Classes;
import dev.granita.model.Allocation;
import dev.granita.model.GuestException;
import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import dev.granita.model.Mirror;
import dev.granita.model.PeeredObject;
import dev.granita.model.Slot;
import dev.granita.sync.Monitors;
import dev.granita.thread.Carrier;
import dev.granita.thread.ContinuationStack;
import dev.granita.thread.Freeze;
import org.jspecify.annotations.Nullable;

/** {@code jdk.internal.vm.Continuation.enterSpecial}. The placeholder chunk has the frames. */
final class EnterContinuationNode extends InPlaceCalleeNode {
  /** What {@code doYield} returns when the continuation goes on. */
  static final Integer YIELDED = 0;

  private final Monitors monitors;
  private final Slot scope;
  private final Slot tail;
  private final Mirror chunkClass;
  private final Slot chunkTop;
  @Child private TrampolineNode trampoline;

  EnterContinuationNode(GuestMethod method, Classes classes, Monitors monitors) {
    super(method);
    this.monitors = monitors;
    InstanceClass continuationClass = method.owner();
    InstanceClass chunk = classes.bootClass("jdk/internal/vm/StackChunk");
    scope = continuationClass.slot("scope");
    tail = continuationClass.slot("tail");
    chunkClass = chunk.mirror();
    chunkTop = chunk.slot("sp");
    trampoline =
        new TrampolineNode(continuationClass.method("enter", "(Ljdk/internal/vm/Continuation;Z)V"));
  }

  @Override
  public @Nullable Object call(@Nullable Object[] arguments) {
    Carrier carrier = carrier(arguments);
    Object continuation = nonNull(arguments[1]);
    Object chunk = tail.getObject(continuation);
    Object outcome;
    if (chunk == null) {
      ContinuationStack stack =
          new ContinuationStack(scope.getNonNull(continuation), intAt(arguments, 3) != 0);
      chunk = Allocation.newInstance(chunkClass);
      PeeredObject.setPeer(chunk, stack);
      tail.setObject(continuation, chunk);
      outcome = trampoline.start(carrier, stack, new Object[] {carrier, continuation, 0});
    } else {
      chunkTop.setInt(chunk, 0);
      outcome =
          trampoline.resume(
              carrier, (ContinuationStack) nonNull(PeeredObject.peerOf(chunk)), YIELDED);
    }
    if (intAt(arguments, 3) != 0) {
      carrier.scheduleSuccessor();
      if (!(outcome instanceof Freeze)) {
        monitors.retire(carrier.thread());
      }
    }
    if (outcome instanceof GuestException thrown) {
      throw thrown;
    }
    // The JDK takes a chunk whose "sp" is its "bottom", which stays 0, for an empty one.
    chunkTop.setInt(chunk, outcome instanceof Freeze ? 1 : 0);
    return null;
  }
}
