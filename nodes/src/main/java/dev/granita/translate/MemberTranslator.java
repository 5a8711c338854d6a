package dev.granita.translate;

import dev.granita.base.PoolReference;
import dev.granita.call.InvokeLinker;
import dev.granita.call.InvokeNode;
import dev.granita.classfile.Bytecode;
import dev.granita.classfile.ClassFiles;
import dev.granita.classfile.Kind;
import dev.granita.classfile.Signature;
import dev.granita.control.ResumedCallNode;
import dev.granita.expression.ExpressionNode;
import dev.granita.expression.GetFieldNode;
import dev.granita.expression.GetStaticNode;
import dev.granita.expression.NewNode;
import dev.granita.expression.PutFieldNode;
import dev.granita.model.GuestMethod;
import dev.granita.varhandle.CompleteFormNode;
import java.lang.classfile.Opcode;
import java.lang.classfile.constantpool.FieldRefEntry;
import java.lang.classfile.constantpool.InvokeDynamicEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.Utf8Entry;

/**
 * Translates field accesses, calls and {@code new}. Nothing is resolved here: descriptors give the
 * kinds. Before an instruction that can run guest code, all beneath its operands is settled.
 */
final class MemberTranslator {
  private final GuestMethod method;
  private final Bytecode code;
  private final InvokeLinker linker;

  MemberTranslator(GuestMethod method, Bytecode code, InvokeLinker linker) {
    this.method = method;
    this.code = code;
    this.linker = linker;
  }

  PoolReference reference(int bci) {
    return new PoolReference(method, bci, code.u2(bci + 1));
  }

  private <T extends PoolEntry> T entry(PoolReference reference, Class<T> type) {
    return method.owner().model().constantPool().entryByIndex(reference.index(), type);
  }

  void newObject(OperandStack stack, int bci) {
    stack.settleForFreeze(0, false);
    stack.push(new NewNode(reference(bci)));
  }

  void field(OperandStack stack, int bci, Opcode opcode) {
    PoolReference reference = reference(bci);
    FieldRefEntry field = entry(reference, FieldRefEntry.class);
    Kind kind = Kind.of(field.type().charAt(0));
    if (opcode == Opcode.GETFIELD) {
      ExpressionNode holder = CompleteFormNode.holderOf(field, method, stack.pop(Kind.REFERENCE));
      stack.push(new GetFieldNode(kind, reference, holder));
    } else if (opcode == Opcode.GETSTATIC) {
      stack.settleForFreeze(0, false);
      stack.push(new GetStaticNode(kind, reference));
    } else {
      if (opcode == Opcode.PUTFIELD) {
        stack.settleBeneath(2);
      } else {
        stack.settleForFreeze(1, false);
      }
      ExpressionNode value = stack.pop(kind);
      stack.emit(
          new PutFieldNode(
              reference, opcode == Opcode.PUTFIELD ? stack.pop(Kind.REFERENCE) : null, value));
    }
  }

  void invoke(OperandStack stack, int bci, Opcode opcode) {
    PoolReference reference = reference(bci);
    if (opcode == Opcode.INVOKESPECIAL
        && ClassFiles.isObjectConstructor(entry(reference, MemberRefEntry.class))) {
      stack.drop(1);
      return;
    }
    Signature signature = signatureAt(bci);
    int receivers = opcode == Opcode.INVOKESTATIC || opcode == Opcode.INVOKEDYNAMIC ? 0 : 1;
    ExpressionNode[] operands = new ExpressionNode[receivers + signature.parameterCount()];
    stack.settleForFreeze(operands.length, true);
    for (int i = operands.length - 1; i >= 0; i--) {
      operands[i] =
          stack.pop(i < receivers ? Kind.REFERENCE : signature.parameterKind(i - receivers));
    }
    Kind result = signature.resultKind();
    add(stack, new InvokeNode(result, linker, opcode, reference, operands, stack.takeSpentSlots()));
  }

  /** Adds a call that a thawed frame froze in, and that has ended since. */
  void resumeCall(OperandStack stack, int bci) {
    add(stack, new ResumedCallNode(signatureAt(bci).resultKind()));
  }

  private static void add(OperandStack stack, ExpressionNode call) {
    if (call.kind() == Kind.VOID) {
      stack.emit(call);
    } else {
      stack.push(call);
    }
  }

  Signature signatureAt(int bci) {
    PoolReference reference = reference(bci);
    Utf8Entry descriptor =
        code.opcodeAt(bci) == Opcode.INVOKEDYNAMIC
            ? entry(reference, InvokeDynamicEntry.class).type()
            : entry(reference, MemberRefEntry.class).type();
    return Signature.parse(descriptor.stringValue());
  }
}
