package dev.granita.tool;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.SaveFrameNode;
import dev.granita.thread.Freeze;
import org.jspecify.annotations.Nullable;

/** Saves a watched frame as any other, and leaves its activation with the frozen frame. */
public final class NoteActivationNode extends SaveFrameNode {
  @Child private SaveFrameNode values;

  public NoteActivationNode(int bci, boolean repeats, SaveFrameNode values) {
    super(bci, repeats);
    this.values = values;
  }

  @Override
  public void save(VirtualFrame frame, Freeze freeze, @Nullable Object[] operands) {
    values.save(frame, freeze, operands);
    Activation activation = Activation.of(frame);
    activation.frozenFrame = frame.materialize();
    freeze.lastAdded().activation = activation;
  }
}
