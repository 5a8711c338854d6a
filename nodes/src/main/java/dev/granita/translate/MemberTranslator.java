package dev.granita.translate;

import dev.granita.base.PoolReference;
import dev.granita.call.InvokeLinker;
import dev.granita.call.InvokeNode;
import dev.granita.classfile.Bytecode;
import dev.granita.classfile.Kind;
import dev.granita.classfile.Signature;
import dev.granita.expression.ExpressionNode;
import dev.granita.expression.GetFieldNode;
import dev.granita.expression.GetStaticNode;
import dev.granita.expression.NewNode;
import dev.granita.expression.PutFieldNode;
import dev.granita.model.GuestMethod;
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
    stack.settleBeneath(0);
    stack.push(new NewNode(reference(bci)));
  }

  void field(OperandStack stack, int bci, Opcode opcode) {
    PoolReference reference = reference(bci);
    Kind kind = Kind.of(entry(reference, FieldRefEntry.class).type().charAt(0));
    if (opcode == Opcode.GETFIELD) {
      stack.push(new GetFieldNode(kind, reference, stack.pop(Kind.REFERENCE)));
    } else if (opcode == Opcode.GETSTATIC) {
      stack.settleBeneath(0);
      stack.push(new GetStaticNode(kind, reference));
    } else {
      stack.settleBeneath(opcode == Opcode.PUTFIELD ? 2 : 1);
      ExpressionNode value = stack.pop(kind);
      stack.emit(
          new PutFieldNode(
              reference, opcode == Opcode.PUTFIELD ? stack.pop(Kind.REFERENCE) : null, value));
    }
  }

  void invoke(OperandStack stack, int bci, Opcode opcode) {
    PoolReference reference = reference(bci);
    Utf8Entry descriptor;
    if (opcode == Opcode.INVOKEDYNAMIC) {
      descriptor = entry(reference, InvokeDynamicEntry.class).type();
    } else {
      MemberRefEntry member = entry(reference, MemberRefEntry.class);
      descriptor = member.type();
      if (opcode == Opcode.INVOKESPECIAL && isObjectConstructor(member)) {
        stack.drop(1);
        return;
      }
    }
    Signature signature = Signature.parse(descriptor.stringValue());
    int receivers = opcode == Opcode.INVOKESTATIC || opcode == Opcode.INVOKEDYNAMIC ? 0 : 1;
    ExpressionNode[] operands = new ExpressionNode[receivers + signature.parameterCount()];
    stack.settleBeneath(operands.length);
    for (int i = operands.length - 1; i >= 0; i--) {
      operands[i] =
          stack.pop(i < receivers ? Kind.REFERENCE : signature.parameterKind(i - receivers));
    }
    Kind result = signature.resultKind();
    InvokeNode call =
        new InvokeNode(result, linker, opcode, reference, operands, stack.takeSpentSlots());
    if (result == Kind.VOID) {
      stack.emit(call);
    } else {
      stack.push(call);
    }
  }

  /** It is empty, and every constructor ends in it. */
  private static boolean isObjectConstructor(MemberRefEntry member) {
    return member.owner().name().equalsString("java/lang/Object")
        && member.name().equalsString("<init>")
        && member.type().equalsString("()V");
  }
}
