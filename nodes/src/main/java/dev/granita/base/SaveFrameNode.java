package dev.granita.base;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.thread.Freeze;
import org.jspecify.annotations.Nullable;

/** Saves the state of a frame that a freeze passes at one instruction. */
public abstract class SaveFrameNode extends GuestNode {
  private final int bci;
  private final boolean repeats;

  protected SaveFrameNode(int bci, boolean repeats) {
    this.bci = bci;
    this.repeats = repeats;
  }

  public final boolean isFor(int instruction, boolean isRepeated) {
    return bci == instruction && repeats == isRepeated;
  }

  /**
   * The instruction's operands, which only one that repeats needs, are the array's last elements.
   */
  public abstract void save(VirtualFrame frame, Freeze freeze, @Nullable Object[] operands);
}
