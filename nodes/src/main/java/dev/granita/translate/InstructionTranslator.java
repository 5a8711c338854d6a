package dev.granita.translate;

import dev.granita.base.PoolReference;
import dev.granita.classfile.Bytecode;
import dev.granita.classfile.Kind;
import dev.granita.control.MonitorNode;
import dev.granita.control.UnbalancedMonitorNode;
import dev.granita.expression.ArrayLoadNode;
import dev.granita.expression.ArrayStoreNode;
import dev.granita.expression.ConstantNode;
import dev.granita.expression.ExpressionNode;
import dev.granita.expression.NewArrayNode;
import dev.granita.expression.NewMultiArrayNode;
import dev.granita.expression.PoolConstantNode;
import dev.granita.expression.TypeCheckNode;
import dev.granita.model.GuestMethod;
import dev.granita.sync.Monitors;
import java.lang.classfile.Opcode;
import java.lang.classfile.constantpool.ConstantDynamicEntry;
import java.lang.classfile.constantpool.DoubleEntry;
import java.lang.classfile.constantpool.FloatEntry;
import java.lang.classfile.constantpool.IntegerEntry;
import java.lang.classfile.constantpool.LongEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.util.Objects;

/** Translates the instructions that do not end a block. */
final class InstructionTranslator {
  /** The order of the kinds among the opcodes of an operation, such as {@code iaload} and on. */
  private static final Kind[] OPCODE_KINDS = {
    Kind.INT, Kind.LONG, Kind.FLOAT, Kind.DOUBLE, Kind.REFERENCE, Kind.BYTE, Kind.CHAR, Kind.SHORT
  };

  /** The kinds that {@code newarray} numbers from 4. */
  private static final String NEW_ARRAY_KINDS = "ZCFDBSIJ";

  private final GuestMethod method;
  private final Bytecode code;
  private final Locals locals;
  private final MemberTranslator members;
  private final Monitors monitors;
  private final boolean hasBalancedLocks;

  InstructionTranslator(
      GuestMethod method,
      Bytecode code,
      Locals locals,
      MemberTranslator members,
      Monitors monitors,
      boolean hasBalancedLocks) {
    this.method = method;
    this.code = code;
    this.locals = locals;
    this.members = members;
    this.monitors = monitors;
    this.hasBalancedLocks = hasBalancedLocks;
  }

  /** Translates one instruction, or returns false if it is one that ends a block. */
  boolean translate(OperandStack stack, BasicBlock block, int bci) {
    Opcode opcode = code.opcodeAt(bci);
    switch (opcode.kind()) {
      case NOP -> {}
      case LOAD -> locals.load(stack, code.local(bci), code.localKind(bci));
      case STORE -> locals.store(stack, code.local(bci), code.localKind(bci));
      case INCREMENT ->
          locals.increment(
              stack, block, code.local(bci), opcode.isWide() ? code.s2(bci + 4) : code.s1(bci + 2));
      case CONSTANT -> constant(stack, bci, opcode);
      case STACK -> shuffle(stack, opcode);
      case OPERATOR, CONVERT -> Operators.translate(stack, bci, opcode);
      case FIELD_ACCESS -> members.field(stack, bci, opcode);
      case INVOKE, INVOKE_DYNAMIC -> members.invoke(stack, bci, opcode);
      case NEW_OBJECT -> members.newObject(stack, bci);
      case ARRAY_LOAD -> {
        ExpressionNode index = stack.pop(Kind.INT);
        Kind element = OPCODE_KINDS[opcode.bytecode() - Opcode.IALOAD.bytecode()];
        stack.push(new ArrayLoadNode(element, bci, stack.pop(Kind.REFERENCE), index));
      }
      case ARRAY_STORE -> {
        Kind element = OPCODE_KINDS[opcode.bytecode() - Opcode.IASTORE.bytecode()];
        stack.settleBeneath(3);
        ExpressionNode value = stack.pop(element);
        ExpressionNode index = stack.pop(Kind.INT);
        stack.emit(new ArrayStoreNode(element, bci, stack.pop(Kind.REFERENCE), index, value));
      }
      case NEW_PRIMITIVE_ARRAY ->
          stack.push(
              new NewArrayNode(
                  Kind.of(NEW_ARRAY_KINDS.charAt(code.u1(bci + 1) - 4)), bci, stack.pop(Kind.INT)));
      case NEW_REF_ARRAY ->
          stack.push(new NewArrayNode(bci, members.reference(bci), stack.pop(Kind.INT)));
      case NEW_MULTI_ARRAY -> {
        ExpressionNode[] lengths = new ExpressionNode[code.u1(bci + 3)];
        for (int i = lengths.length - 1; i >= 0; i--) {
          lengths[i] = stack.pop(Kind.INT);
        }
        stack.push(new NewMultiArrayNode(members.reference(bci), lengths));
      }
      case TYPE_CHECK -> {
        Kind kind = opcode == Opcode.CHECKCAST ? Kind.REFERENCE : Kind.INT;
        stack.push(new TypeCheckNode(kind, members.reference(bci), stack.pop(Kind.REFERENCE)));
      }
      case MONITOR -> {
        stack.settleForFreeze(1, false);
        boolean enters = opcode == Opcode.MONITORENTER;
        ExpressionNode object = stack.pop(Kind.REFERENCE);
        stack.emit(
            hasBalancedLocks
                ? new MonitorNode(enters, bci, object, monitors)
                : new UnbalancedMonitorNode(enters, bci, object));
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private void constant(OperandStack stack, int bci, Opcode opcode) {
    int value = opcode.bytecode();
    switch (opcode) {
      case LDC -> poolConstant(stack, new PoolReference(method, bci, code.u1(bci + 1)));
      case LDC_W, LDC2_W -> poolConstant(stack, members.reference(bci));
      case ACONST_NULL -> stack.pushPure(ConstantNode.ofNull());

      case LCONST_0, LCONST_1 ->
          stack.pushPure(ConstantNode.ofLong(value - Opcode.LCONST_0.bytecode()));
      case FCONST_0, FCONST_1, FCONST_2 ->
          stack.pushPure(ConstantNode.ofFloat(value - Opcode.FCONST_0.bytecode()));
      case DCONST_0, DCONST_1 ->
          stack.pushPure(ConstantNode.ofDouble(value - Opcode.DCONST_0.bytecode()));
      default -> stack.pushPure(ConstantNode.ofInt(Objects.requireNonNull(code.smallIntAt(bci))));
    }
  }

  private void poolConstant(OperandStack stack, PoolReference reference) {
    PoolEntry entry = method.owner().model().constantPool().entryByIndex(reference.index());
    switch (entry.tag()) {
      case PoolEntry.TAG_INTEGER ->
          stack.pushPure(ConstantNode.ofInt(((IntegerEntry) entry).intValue()));
      case PoolEntry.TAG_LONG ->
          stack.pushPure(ConstantNode.ofLong(((LongEntry) entry).longValue()));
      case PoolEntry.TAG_FLOAT ->
          stack.pushPure(ConstantNode.ofFloat(((FloatEntry) entry).floatValue()));
      case PoolEntry.TAG_DOUBLE ->
          stack.pushPure(ConstantNode.ofDouble(((DoubleEntry) entry).doubleValue()));
      case PoolEntry.TAG_STRING -> stack.pushPure(new PoolConstantNode(Kind.REFERENCE, reference));
      case PoolEntry.TAG_DYNAMIC ->
          stack.push(
              new PoolConstantNode(
                  Kind.of(((ConstantDynamicEntry) entry).type().charAt(0)), reference));
      default -> stack.push(new PoolConstantNode(Kind.REFERENCE, reference));
    }
  }

  private static void shuffle(OperandStack stack, Opcode opcode) {
    switch (opcode) {
      case POP -> stack.drop(1);
      case POP2 -> stack.drop(2);
      case DUP -> stack.duplicate(1, 0);
      case DUP_X1 -> stack.duplicate(1, 1);
      case DUP_X2 -> stack.duplicate(1, 2);
      case DUP2 -> stack.duplicate(2, 0);
      case DUP2_X1 -> stack.duplicate(2, 1);
      case DUP2_X2 -> stack.duplicate(2, 2);
      default -> stack.swap();
    }
  }
}
