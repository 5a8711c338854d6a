package dev.granita.translate;

import dev.granita.classfile.Kind;
import dev.granita.classfile.Signature;
import dev.granita.expression.IncrementNode;
import dev.granita.expression.ReadArgumentNode;
import dev.granita.expression.TakeArgumentNode;
import dev.granita.expression.WriteSlotNode;
import dev.granita.model.GuestMethod;
import java.util.ArrayList;
import java.util.List;

/** Translates the uses of local variables. */
final class Locals {
  private final FrameLayout layout;
  private final CodeScan scan;

  /** The kinds of the receiver and the parameters, and the local variable of each. */
  private final List<Kind> parameterKinds = new ArrayList<>();

  private final List<Integer> parameterLocals = new ArrayList<>();

  Locals(GuestMethod method, FrameLayout layout, CodeScan scan) {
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
    return scan.loopHeaders.isEmpty() && !scan.writtenLocals.get(local);
  }

  /** Adds the statements that copy to slots the parameters that need one. */
  void copyParameters(Block entry) {
    for (int i = 0; i < parameterKinds.size(); i++) {
      int local = parameterLocals.get(i);
      Kind kind = parameterKinds.get(i);
      if (!staysInArguments(local)) {
        int slot = layout.local(local, kind);
        boolean isTaken = kind == Kind.REFERENCE && scan.writtenLocals.get(local);
        entry.statements.add(
            new WriteSlotNode(
                slot, isTaken ? new TakeArgumentNode(i + 1) : new ReadArgumentNode(kind, i + 1)));
        entry.noteWrite(slot);
      }
    }
  }

  void load(OperandStack stack, int local, Kind kind) {
    int parameter = staysInArguments(local) ? parameterLocals.indexOf(local) : -1;
    if (parameter >= 0 && parameterKinds.get(parameter) == kind) {
      stack.pushPure(new ReadArgumentNode(kind, parameter + 1));
    } else {
      stack.pushSlot(kind, layout.local(local, kind));
    }
  }

  void store(OperandStack stack, int local, Kind kind) {
    // The address that jsr pushes is an int here, and astore stores it.
    Kind stored = kind == Kind.REFERENCE && !scan.returnSites.isEmpty() ? stack.topKind() : kind;
    int slot = layout.local(local, stored);
    stack.settleForWrite(1, slot);
    stack.emit(new WriteSlotNode(slot, stack.pop(stored)));
  }

  void increment(OperandStack stack, Block block, int local, int amount) {
    int slot = layout.local(local, Kind.INT);
    block.noteRead(slot);
    stack.settleForWrite(0, slot);
    stack.emit(new IncrementNode(slot, amount));
  }
}
