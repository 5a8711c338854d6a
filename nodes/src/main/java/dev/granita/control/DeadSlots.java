package dev.granita.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;

/**
 * The slots that a block's predecessors may have set, and that nothing will read. Clearing them
 * keeps dead objects from staying alive, and dead values out of compiled code's states.
 */
public final class DeadSlots {
  public static final DeadSlots NONE = new DeadSlots(new int[0], new int[0], false);

  @CompilationFinal(dimensions = 1)
  private final int[] references;

  @CompilationFinal(dimensions = 1)
  private final int[] primitives;

  private final boolean keepsObjects;

  public DeadSlots(int[] references, int[] primitives, boolean keepsObjects) {
    this.references = references;
    this.primitives = primitives;
    this.keepsObjects = keepsObjects;
  }

  /** Whether one of them could be all that keeps an object alive. */
  boolean keepsObjects() {
    return keepsObjects;
  }

  @ExplodeLoop
  void clear(VirtualFrame frame) {
    for (int slot : references) {
      frame.clearObjectStatic(slot);
    }
    if (CompilerDirectives.inCompiledCode()) {
      for (int slot : primitives) {
        frame.clearPrimitiveStatic(slot);
      }
    }
  }
}
