package dev.granita.verify;

import dev.granita.classfile.Bytecode;
import dev.granita.classfile.ExceptionHandler;
import dev.granita.classfile.RawClassFile;
import java.lang.classfile.ClassFile;
import java.lang.classfile.Opcode;
import java.lang.classfile.constantpool.PoolEntry;
import java.util.BitSet;

/** What must hold of every instruction, reachable or not, whatever the types: JVMS 4.9.1. */
final class StaticConstraints {
  private static final int MAX_DIMENSIONS = 255;

  /** Where jumps and handlers lead. */
  final BitSet targets = new BitSet();

  private final MethodBody method;
  private final Bytecode code;
  private final RawClassFile file;
  private final boolean[] starts;

  StaticConstraints(MethodBody method) {
    this.method = method;
    code = method.code;
    file = method.file;
    starts = new boolean[code.length() + 1];
    for (int bci = 0, next; bci < code.length(); bci = next) {
      method.bci = bci;
      starts[bci] = true;
      next = endOfInstruction(bci);
      check(bci, code.opcodeAt(bci));
    }
    starts[code.length()] = true;
    for (int target = targets.nextSetBit(0); target >= 0; target = targets.nextSetBit(target + 1)) {
      if (!starts[target]) {
        method.bci = target;
        throw method.error("Illegal target of jump or branch");
      }
    }
    for (ExceptionHandler handler : method.handlers) {
      checkHandler(handler);
    }
  }

  /** Whether an instruction starts at the index, or the code ends there. */
  boolean isBoundary(int bci) {
    return bci < starts.length && starts[bci];
  }

  boolean isInstruction(int bci) {
    return bci < code.length() && starts[bci];
  }

  private int endOfInstruction(int bci) {
    int end;
    try {
      end = code.next(bci);
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw method.error("Bad instruction");
    }
    require(end <= code.length(), "Bad instruction");
    return end;
  }

  private void checkHandler(ExceptionHandler handler) {
    if (!starts[handler.start()] || !starts[handler.end()]) {
      throw method.formatError("Illegal exception table range");
    } else if (!starts[handler.target()]) {
      throw method.formatError("Illegal exception table handler");
    }
    method.bci = handler.target();
    targets.set(handler.target());
    method.requireAssignable(
        method.typeCaughtBy(handler),
        method.throwable(),
        "Catch type is not a subclass of Throwable in exception handler");
  }

  private void check(int bci, Opcode opcode) {
    switch (opcode.kind()) {
      case LOAD, STORE -> checkLocal(code.local(bci) + (code.localKind(bci).isWide() ? 1 : 0));
      case INCREMENT, DISCONTINUED_RET -> checkLocal(code.local(bci));
      case BRANCH, DISCONTINUED_JSR -> addTarget(code.target(bci));
      case TABLE_SWITCH, LOOKUP_SWITCH -> checkSwitch(bci, opcode);
      case CONSTANT -> {
        if (opcode == Opcode.LDC || opcode == Opcode.LDC_W || opcode == Opcode.LDC2_W) {
          int type = MemberRules.typeOfConstant(method, bci);
          requireConstant(type != Types.TOP && Types.isWide(type) == (opcode == Opcode.LDC2_W));
        }
      }
      case FIELD_ACCESS -> requireConstant(file.tag(code.u2(bci + 1)) == PoolEntry.TAG_FIELDREF);
      case INVOKE, INVOKE_DYNAMIC -> checkInvoke(bci, opcode);
      case TYPE_CHECK -> dimensionsOfOperand(bci);
      case NEW_OBJECT -> require(dimensionsOfOperand(bci) == 0, "Illegal new instruction");
      case NEW_REF_ARRAY ->
          require(dimensionsOfOperand(bci) < MAX_DIMENSIONS, "Array with too many dimensions");
      case NEW_MULTI_ARRAY ->
          require(
              dimensionsOfOperand(bci) >= code.u1(bci + 3) && code.u1(bci + 3) > 0,
              "Illegal dimension in multianewarray instruction");
      case NEW_PRIMITIVE_ARRAY ->
          require(code.u1(bci + 1) >= 4 && code.u1(bci + 1) <= 11, "Illegal primitive array type");
      default -> {}
    }
  }

  private void checkLocal(int local) {
    require(local < method.maxLocals, "Illegal local variable number");
  }

  private void addTarget(int target) {
    require(target >= 0 && target < code.length(), "Illegal target of jump or branch");
    targets.set(target);
  }

  private void checkSwitch(int bci, Opcode opcode) {
    for (int at = bci + 1; at % 4 != 0 && file.version() < ClassFile.JAVA_7_VERSION; at++) {
      require(code.u1(at) == 0, "Nonzero padding byte in lookupswitch or tableswitch");
    }
    int count = code.caseCount(bci);
    require(count > 0 || opcode == Opcode.LOOKUPSWITCH, "Bad tableswitch instruction");
    addTarget(code.defaultTarget(bci));
    for (int i = 0; i < count; i++) {
      require(i == 0 || code.caseKey(bci, i - 1) < code.caseKey(bci, i), "Unsorted switch");
      addTarget(code.caseTarget(bci, i));
    }
  }

  private void checkInvoke(int bci, Opcode opcode) {
    int index = code.u2(bci + 1);
    int tag = file.tag(index);
    requireConstant(
        switch (opcode) {
          case INVOKEDYNAMIC -> tag == PoolEntry.TAG_INVOKE_DYNAMIC;
          case INVOKEINTERFACE -> tag == PoolEntry.TAG_INTERFACE_METHODREF;
          case INVOKEVIRTUAL -> tag == PoolEntry.TAG_METHODREF;
          default ->
              tag == PoolEntry.TAG_METHODREF
                  || (tag == PoolEntry.TAG_INTERFACE_METHODREF
                      && file.version() >= ClassFile.JAVA_8_VERSION);
        });
    String name = file.memberName(index);
    require(
        name.charAt(0) != '<' || (opcode == Opcode.INVOKESPECIAL && name.equals("<init>")),
        "Illegal call to internal method");
    if (opcode == Opcode.INVOKEDYNAMIC) {
      require(
          code.u2(bci + 3) == 0, "Third and fourth operand bytes of invokedynamic must be zero");
    } else if (opcode == Opcode.INVOKEINTERFACE) {
      int[] signature = method.types.signature(file.memberDescriptor(index));
      int words = 1;
      for (int i = 0; i < signature.length - 1; i++) {
        words += Types.isWide(signature[i]) ? 2 : 1;
      }
      require(code.u1(bci + 3) == words, "Inconsistent args count operand in invokeinterface");
      require(code.u1(bci + 4) == 0, "Fourth operand byte of invokeinterface must be zero");
    }
  }

  private int dimensionsOfOperand(int bci) {
    int index = code.u2(bci + 1);
    requireConstant(file.tag(index) == PoolEntry.TAG_CLASS);
    return Types.dimensionsOf(method.types.classAt(index));
  }

  private void requireConstant(boolean isSuitable) {
    require(isSuitable, "Illegal type at constant pool entry");
  }

  private void require(boolean condition, String problem) {
    if (!condition) {
      throw method.error(problem);
    }
  }
}
