package dev.granita.expression;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.StatementNode;
import dev.granita.classfile.Kind;
import org.jspecify.annotations.Nullable;

/**
 * A node with a value. It overrides the {@code execute} method of its kind, and its parent calls
 * the {@code as} method of that kind. Most operands are variables or int constants, which those
 * read with no dispatch.
 */
public abstract class ExpressionNode extends StatementNode {
  private final Kind kind;

  /** Whether {@link #executeObject} gives the value in the form that a call passes it in. */
  private final boolean isBoxed;

  protected ExpressionNode(Kind kind) {
    this(kind, kind == Kind.REFERENCE);
  }

  protected ExpressionNode(Kind kind, boolean isBoxed) {
    this.kind = kind.onStack();
    this.isBoxed = isBoxed;
  }

  public final Kind kind() {
    return kind;
  }

  protected int executeInt(VirtualFrame frame) {
    throw wrongKind();
  }

  protected long executeLong(VirtualFrame frame) {
    throw wrongKind();
  }

  protected float executeFloat(VirtualFrame frame) {
    throw wrongKind();
  }

  protected double executeDouble(VirtualFrame frame) {
    throw wrongKind();
  }

  protected @Nullable Object executeObject(VirtualFrame frame) {
    throw wrongKind();
  }

  private static RuntimeException wrongKind() {
    throw CompilerDirectives.shouldNotReachHere("the translator checks the kinds of operands");
  }

  public final int asInt(VirtualFrame frame) {
    if (this instanceof ReadSlotNode read) {
      return frame.getIntStatic(read.slot);
    }
    return this instanceof ConstantNode constant ? (int) constant.bits : executeInt(frame);
  }

  public final long asLong(VirtualFrame frame) {
    return this instanceof ReadSlotNode read ? frame.getLongStatic(read.slot) : executeLong(frame);
  }

  public final float asFloat(VirtualFrame frame) {
    return this instanceof ReadSlotNode read
        ? frame.getFloatStatic(read.slot)
        : executeFloat(frame);
  }

  public final double asDouble(VirtualFrame frame) {
    return this instanceof ReadSlotNode read
        ? frame.getDoubleStatic(read.slot)
        : executeDouble(frame);
  }

  public final @Nullable Object asObject(VirtualFrame frame) {
    if (this instanceof ReadArgumentNode read) {
      return frame.getArguments()[read.index];
    }
    return this instanceof ReadSlotNode read
        ? frame.getObjectStatic(read.slot)
        : executeObject(frame);
  }

  /** The value as a call passes or returns it. */
  public final @Nullable Object asBoxed(VirtualFrame frame) {
    if (isBoxed) {
      return asObject(frame);
    } else if (kind == Kind.INT) {
      return asInt(frame);
    } else if (kind == Kind.LONG) {
      return asLong(frame);
    } else if (kind == Kind.DOUBLE) {
      return asDouble(frame);
    }
    return asFloat(frame);
  }

  @Override
  public void execute(VirtualFrame frame) {
    asBoxed(frame);
  }
}
