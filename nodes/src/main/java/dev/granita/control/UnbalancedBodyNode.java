package dev.granita.control;

import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.call.AfterCallNode;
import dev.granita.model.GuestException;
import dev.granita.model.GuestMethod;
import dev.granita.model.Instruction;
import dev.granita.sync.FrameLocks;
import dev.granita.sync.Monitors;
import dev.granita.thread.Carrier;
import dev.granita.thread.Freeze;
import org.jspecify.annotations.Nullable;

/**
 * Runs the body of a method whose locking is not provably balanced, and keeps count of what the
 * call holds. For a synchronized method, it takes the place of {@link SynchronizedBodyNode}.
 */
public final class UnbalancedBodyNode extends BodyNode implements Instruction {
  private final boolean isSynchronized;
  private final @Nullable Object classObject;
  private final Monitors monitors;
  @Child private BodyNode body;

  @Child
  private AfterCallNode afterCall = new AfterCallNode(true, UnbalancedBodyNode::finishThawed);

  public UnbalancedBodyNode(GuestMethod method, BodyNode body, Monitors monitors) {
    this.isSynchronized = method.isSynchronized();
    this.classObject = isSynchronized && method.isStatic() ? method.owner().classObject() : null;
    this.body = body;
    this.monitors = monitors;
  }

  @Override
  public int bci() {
    return 0;
  }

  @Override
  @Nullable Object execute(VirtualFrame frame) {
    Carrier carrier = carrier(frame);
    Object own = null;
    if (isSynchronized) {
      own = classObject != null ? classObject : frame.getArguments()[1];
      carrier.site = this;
      monitors.enter(carrier, own);
    }
    FrameLocks.open(monitors, carrier.thread(), own);
    Object result;
    try {
      result = body.execute(frame);
    } catch (Freeze freeze) {
      throw afterCall.addTo(freeze, null);
    } catch (AbstractTruffleException | VirtualMachineError e) {
      carrier.site = this;
      FrameLocks.of(carrier.thread()).unwind(carrier);
      throw e;
    }
    FrameLocks.of(carrier.thread()).close(carrier.thread());
    return result;
  }

  private static @Nullable Object finishThawed(
      Carrier carrier, @Nullable Object unused, @Nullable Object outcome) {
    FrameLocks locks = FrameLocks.of(carrier.thread());
    if (outcome instanceof GuestException) {
      locks.unwind(carrier);
    } else {
      locks.close(carrier.thread());
    }
    return outcome;
  }
}
