package dev.granita.intrinsic;

import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.CodeNode;
import dev.granita.base.GuestRootNode;
import dev.granita.model.AllocationMeter;
import dev.granita.model.GuestException;
import dev.granita.thread.Carrier;
import dev.granita.thread.ContinuationStack;
import dev.granita.thread.Freeze;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

/** Runs to their end the frames that froze because the stack of an embedder's thread was full. */
public final class SpillRootNode extends GuestRootNode {
  private final AllocationMeter meter;
  @Child private TrampolineNode trampoline;

  public SpillRootNode(TruffleLanguage<?> language, Jvm jvm) {
    super(language, null, jvm);
    meter = jvm.classes().allocationMeter();
    trampoline = new TrampolineNode(null, meter);
  }

  @Override
  public @Nullable Object execute(VirtualFrame frame) {
    Object[] arguments = frame.getArguments();
    ContinuationStack stack = (ContinuationStack) arguments[1];
    stack.push((Freeze) arguments[2], meter);
    Object outcome;
    do {
      outcome = trampoline.resume((Carrier) arguments[0], stack, null);
    } while (outcome instanceof Freeze);
    if (outcome instanceof GuestException thrown) {
      throw thrown;
    }
    return outcome;
  }

  @Override
  public @Nullable CodeNode code() {
    return null;
  }
}
