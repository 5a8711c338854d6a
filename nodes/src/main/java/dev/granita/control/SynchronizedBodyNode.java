package dev.granita.control;

import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.call.AfterCallNode;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.Instruction;
import dev.granita.sync.Monitors;
import dev.granita.thread.Freeze;
import dev.granita.thread.LockSite;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs the body of a synchronized method with its receiver, or its class, locked. */
public final class SynchronizedBodyNode extends BodyNode implements Instruction, LockSite {
  private final @Nullable GuestObject classObject;
  @Child private BodyNode body;
  @Child private LockNode lock;
  @Child private AfterCallNode afterCall;

  public SynchronizedBodyNode(GuestMethod method, BodyNode body, Monitors monitors) {
    this.classObject = method.isStatic() ? method.owner().classObject() : null;
    this.body = body;
    this.lock = new LockNode(monitors);
    this.afterCall =
        new AfterCallNode(
            true,
            (carrier, locked, outcome) -> {
              monitors.exit(carrier, Objects.requireNonNull(locked));
              return outcome;
            });
  }

  @Override
  public int bci() {
    return 0;
  }

  @Override
  @Nullable Object execute(VirtualFrame frame) {
    Object locked = classObject != null ? classObject : frame.getArguments()[1];
    lock.enter(carrier(frame), locked);
    Object result;
    try {
      result = body.execute(frame);
    } catch (Freeze freeze) {
      throw afterCall.addTo(freeze, locked);
    } catch (AbstractTruffleException | VirtualMachineError e) {
      lock.exit(carrier(frame), locked);
      throw e;
    }
    lock.exit(carrier(frame), locked);
    return result;
  }

  @Override
  public @Nullable Object candidateIn(Frame frame) {
    if (classObject != null) {
      return classObject;
    }
    Object first = frame.getArguments()[1];
    // After an on-stack replacement, the arguments are in the frame that was replaced.
    return first instanceof Frame replaced ? replaced.getArguments()[1] : first;
  }
}
