package dev.granita.control;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.model.GuestException;
import dev.granita.thread.Freeze;
import org.jspecify.annotations.Nullable;

/** The rest of a thawed method. It returns its outcome, since unwinding a host frame is slow. */
public final class ResumedBodyNode extends BodyNode {
  @Child private BodyNode body;

  public ResumedBodyNode(BodyNode body) {
    this.body = body;
  }

  @Override
  @Nullable Object execute(VirtualFrame frame) {
    try {
      return body.execute(frame);
    } catch (Freeze | GuestException outcome) {
      return outcome;
    }
  }
}
