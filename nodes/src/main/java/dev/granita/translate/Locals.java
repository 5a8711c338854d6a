package dev.granita.translate;

import dev.granita.classfile.Kind;
import dev.granita.classfile.Signature;
import dev.granita.control.BytecodePoint;
import dev.granita.expression.ExpressionNode;
import dev.granita.expression.IncrementNode;
import dev.granita.expression.ReadArgumentNode;
import dev.granita.expression.ReadSlotNode;
import dev.granita.expression.TakeArgumentNode;
import dev.granita.expression.WriteSlotNode;
import dev.granita.model.GuestMethod;
import dev.granita.thread.FrozenFrame;
import java.util.ArrayList;
import java.util.List;

/** Translates the uses of local variables. */
final class Locals {
  private final FrameLayout layout;
  private final CodeScan scan;
  private final boolean needsSlots;

  /** The kinds of the receiver and the parameters, and the local variable of each. */
  private final List<Kind> parameterKinds = new ArrayList<>();

  private final List<Integer> parameterLocals = new ArrayList<>();

  Locals(GuestMethod method, FrameLayout layout, CodeScan scan, boolean needsSlots) {
    this.needsSlots = needsSlots;
    this.layout = layout;
    this.scan = scan;
    if (!method.isStatic()) {
      parameterKinds.add(Kind.REFERENCE);
    }
    Signature signature = method.signature();
    for (int i = 0; i < signature.parameterCount(); i++) {
      parameterKinds.add(signature.parameterKind(i).onStack());
    }
    int local = 0;
    for (Kind kind : parameterKinds) {
      parameterLocals.add(local);
      local += kind.isWide() ? 2 : 1;
    }
  }

  /** A loop must not unbox each time round, and on-stack replacement takes along only slots. */
  private boolean staysInArguments(int local) {
    return !needsSlots && scan.loopHeaders.isEmpty() && !scan.writtenLocals.get(local);
  }

  /** Adds the statements that copy to slots the parameters that need one. */
  void copyParameters(BasicBlock entry) {
    for (int i = 0; i < parameterKinds.size(); i++) {
      int local = parameterLocals.get(i);
      Kind kind = parameterKinds.get(i);
      if (!staysInArguments(local)) {
        int slot = layout.local(local, kind);
        boolean isWritten = scan.writtenLocals.get(local);
        copy(entry, i + 1, kind, slot, isWritten);
        if (!isWritten) {
          layout.markAsCopyOfArgument(slot);
        }
      }
    }
  }

  void load(OperandStack stack, int local, Kind kind) {
    int argument = argumentOf(local, kind);
    if (argument > 0) {
      stack.pushPure(new ReadArgumentNode(kind, argument));
    } else {
      stack.pushSlot(kind, layout.local(local, kind));
    }
  }

  ExpressionNode read(int local, Kind kind) {
    int argument = argumentOf(local, kind);
    return argument > 0
        ? new ReadArgumentNode(kind, argument)
        : new ReadSlotNode(kind, layout.local(local, kind));
  }

  /** The index of the argument that a local variable stays in, or 0 if it has a slot. */
  private int argumentOf(int local, Kind kind) {
    int parameter = staysInArguments(local) ? parameterLocals.indexOf(local) : -1;
    return parameter >= 0 && parameterKinds.get(parameter) == kind ? parameter + 1 : 0;
  }

  /** Adds the statements that copy a thawed frame's locals and operand stack to slots. */
  void copyThawed(BasicBlock entry, List<BytecodePoint.Local> live, List<Kind> stack) {
    int argument = FrozenFrame.FIRST_VALUE;
    for (BytecodePoint.Local local : live) {
      copy(entry, argument++, local.kind(), layout.local(local.index(), local.kind()), true);
    }
    for (int i = 0; i < stack.size(); i++) {
      copy(entry, argument++, stack.get(i), layout.stackEntry(i, stack.get(i)), true);
    }
  }

  private static void copy(BasicBlock entry, int argument, Kind kind, int slot, boolean isTaken) {
    ExpressionNode value =
        isTaken && kind == Kind.REFERENCE
            ? new TakeArgumentNode(argument)
            : new ReadArgumentNode(kind, argument);
    entry.statements.add(new WriteSlotNode(slot, value));
    entry.noteWrite(slot);
  }

  void store(OperandStack stack, int local, Kind kind) {
    // The address that jsr pushes is an int here, and astore stores it.
    Kind stored = kind == Kind.REFERENCE && !scan.returnSites.isEmpty() ? stack.topKind() : kind;
    int slot = layout.local(local, stored);
    stack.settleForWrite(1, slot);
    stack.emit(new WriteSlotNode(slot, stack.pop(stored)));
  }

  void increment(OperandStack stack, BasicBlock block, int local, int amount) {
    int slot = layout.local(local, Kind.INT);
    block.noteRead(slot);
    stack.settleForWrite(0, slot);
    stack.emit(new IncrementNode(slot, amount));
  }
}
