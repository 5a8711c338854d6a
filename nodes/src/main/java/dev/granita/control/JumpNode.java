package dev.granita.control;

/** {@code goto}, {@code jsr}, or a fall into the next block. */
public final class JumpNode extends ExitNode {
  final int target;

  public JumpNode(int target) {
    this.target = target;
  }
}
