package dev.granita.verify;

import static dev.granita.verify.ClassTypes.OBJECT;
import static dev.granita.verify.Types.ARRAY;
import static dev.granita.verify.Types.INT;
import static dev.granita.verify.Types.NULL;

import dev.granita.classfile.Bytecode;
import dev.granita.classfile.ExceptionHandler;
import dev.granita.classfile.Kind;
import java.lang.classfile.Opcode;
import org.jspecify.annotations.Nullable;

/**
 * What each instruction needs of a frame and does to it: JVMS 4.10.1.9. The type checker and type
 * inference differ only in what they do where control flows, which is left to them.
 */
abstract class InstructionRules {
  /** The elements of the arrays of {@code iaload} to {@code saload}, and so for the stores. */
  private static final String ARRAY_ELEMENTS = "IJFDLBCS";

  /** The elements of {@code newarray}, by its operand. */
  private static final String NEW_ARRAY_ELEMENTS = "----ZCFDBSIJ";

  final MethodBody method;
  final Bytecode code;
  final StaticConstraints shape;
  final Frame frame;
  private final MemberRules members;

  /** For each handler, the generation of the frame that it last saw. */
  private final int[] seenByHandler;

  InstructionRules(MethodBody method) {
    this.method = method;
    code = method.code;
    shape = new StaticConstraints(method);
    frame = Frame.atEntryOf(method);
    members = new MemberRules(method, frame);
    seenByHandler = new int[method.handlers.length];
  }

  /** The frame before an instruction, or null if nothing reaches it. */
  abstract @Nullable Frame frameBefore(int bci);

  /** Control may go to {@code target} with the frame as it is. */
  abstract void jumpTo(int target);

  /** Control may go to a handler with the frame's locals. */
  abstract void throwTo(int target, int exception);

  abstract void callSubroutine(int bci);

  abstract void returnFromSubroutine(int bci);

  /** Applies one instruction to the frame, and tells whether the next one may follow it. */
  final boolean step(int bci) {
    method.bci = bci;
    visitHandlers(bci);
    Opcode opcode = code.opcodeAt(bci);
    int depth = frame.depth;
    frame.popped = 0;
    int[] effect = FixedEffects.of(code.u1(bci));
    if (effect != null) {
      members.popArguments(effect);
      members.pushResult(effect);
    } else {
      apply(bci, opcode);
    }
    if (method.wordsMoved != null && opcode.kind() != Opcode.Kind.STACK) {
      method.wordsMoved[2 * bci] = frame.popped;
      method.wordsMoved[2 * bci + 1] = frame.depth - depth + frame.popped;
    }
    switch (opcode.kind()) {
      case BRANCH -> {
        jumpTo(code.target(bci));
        return opcode != Opcode.GOTO && opcode != Opcode.GOTO_W;
      }
      case TABLE_SWITCH, LOOKUP_SWITCH -> {
        jumpTo(code.defaultTarget(bci));
        for (int i = code.caseCount(bci) - 1; i >= 0; i--) {
          jumpTo(code.caseTarget(bci, i));
        }
      }
      case DISCONTINUED_JSR -> callSubroutine(bci);
      case DISCONTINUED_RET -> returnFromSubroutine(bci);
      case RETURN, THROW_EXCEPTION -> {}
      default -> {
        return true;
      }
    }
    return false;
  }

  private void visitHandlers(int bci) {
    for (int i = 0; i < seenByHandler.length; i++) {
      ExceptionHandler handler = method.handlers[i];
      if (seenByHandler[i] != frame.generation && handler.start() <= bci && bci < handler.end()) {
        seenByHandler[i] = frame.generation;
        throwTo(handler.target(), method.typeCaughtBy(handler));
      }
    }
  }

  private void apply(int bci, Opcode opcode) {
    switch (opcode.kind()) {
      case LOAD -> load(code.local(bci), code.localKind(bci));
      case STORE -> store(code.local(bci), code.localKind(bci));
      case INCREMENT -> frame.read(code.local(bci), INT);
      case CONSTANT ->
          frame.push(opcode == Opcode.ACONST_NULL ? NULL : MemberRules.typeOfConstant(method, bci));
      case FIELD_ACCESS -> members.accessField(opcode, code.u2(bci + 1));
      case INVOKE, INVOKE_DYNAMIC -> invoke(bci, opcode);
      case ARRAY_LOAD -> {
        frame.pop(INT);
        frame.push(popArray(elementOf(opcode, Opcode.IALOAD)));
      }
      case ARRAY_STORE -> {
        int element = elementOf(opcode, Opcode.IASTORE);
        frame.pop(Types.widened(element));
        frame.pop(INT);
        popArray(element);
      }
      case STACK -> shuffle(opcode);
      case RETURN -> leave(opcode);
      case THROW_EXCEPTION -> frame.pop(method.throwable());
      case TYPE_CHECK -> {
        frame.pop(OBJECT);
        frame.push(opcode == Opcode.CHECKCAST ? classOperand(bci) : INT);
      }
      case NEW_OBJECT -> frame.push(Types.of(Types.UNINITIALIZED, bci));
      case NEW_PRIMITIVE_ARRAY ->
          newArray(1, Types.primitive(NEW_ARRAY_ELEMENTS.charAt(code.u1(bci + 1))) + ARRAY);
      case NEW_REF_ARRAY -> newArray(1, classOperand(bci) + ARRAY);
      case NEW_MULTI_ARRAY -> newArray(code.u1(bci + 3), classOperand(bci));
      default -> inspectReferences(opcode);
    }
  }

  private void inspectReferences(Opcode opcode) {
    switch (opcode) {
      case IFNULL, IFNONNULL, MONITORENTER, MONITOREXIT -> frame.popReference();
      case IF_ACMPEQ, IF_ACMPNE -> {
        frame.popReference();
        frame.popReference();
      }
      case ARRAYLENGTH -> {
        int array = frame.popWord();
        if (array != NULL && !Types.isArray(array)) {
          throw method.mismatch("Bad type on operand stack in arraylength", array, "an array");
        }
        frame.push(INT);
      }
      default -> {}
    }
  }

  private int classOperand(int bci) {
    return method.types.classAt(code.u2(bci + 1));
  }

  private void load(int local, Kind kind) {
    if (kind == Kind.REFERENCE) {
      frame.push(frame.readReference(local));
    } else {
      frame.read(local, Types.of(kind));
      frame.push(Types.of(kind));
    }
  }

  private void store(int local, Kind kind) {
    if (kind != Kind.REFERENCE) {
      frame.store(local, frame.pop(Types.of(kind)));
    } else if (frame.depth > 0
        && Types.tagOf(frame.stack[frame.depth - 1]) == Types.RETURN_ADDRESS) {
      frame.store(local, frame.popWord());
    } else {
      frame.store(local, frame.popReference());
    }
  }

  /** A constructor may throw after it has initialized its object, so handlers see both states. */
  private void invoke(int bci, Opcode opcode) {
    int initialized = members.invoke(opcode, code.u2(bci + 1));
    if (initialized != Types.TOP) {
      visitHandlers(bci);
    }
    if (initialized == Types.UNINITIALIZED_THIS) {
      frame.isThisUninitialized = false;
    }
  }

  private static int elementOf(Opcode opcode, Opcode first) {
    char letter = ARRAY_ELEMENTS.charAt(opcode.bytecode() - first.bytecode());
    return letter == 'L' ? OBJECT : Types.primitive(letter);
  }

  /** Pops an array of the given elements, and returns the type of a value loaded from it. */
  private int popArray(int element) {
    int array = frame.popWord();
    if (array == NULL) {
      return element == OBJECT ? NULL : Types.widened(element);
    }
    int component = array - ARRAY;
    boolean fits =
        element == OBJECT
            ? Types.isInitialized(component)
            : component == element || (element == Types.BYTE && component == Types.BOOLEAN);
    if (!Types.isArray(array) || !fits) {
      throw method.mismatch(
          "Bad type on operand stack", array, method.types.describe(element + ARRAY));
    }
    return Types.widened(component);
  }

  private void newArray(int dimensions, int type) {
    for (int i = 0; i < dimensions; i++) {
      frame.pop(INT);
    }
    frame.push(type);
  }

  private void shuffle(Opcode opcode) {
    switch (opcode) {
      case POP -> discard(1);
      case POP2 -> discard(2);
      case DUP -> frame.duplicate(1, 0);
      case DUP_X1 -> frame.duplicate(1, 1);
      case DUP_X2 -> frame.duplicate(1, 2);
      case DUP2 -> frame.duplicate(2, 0);
      case DUP2_X1 -> frame.duplicate(2, 1);
      case DUP2_X2 -> frame.duplicate(2, 2);
      default -> {
        int upper = discard(1);
        int lower = discard(1);
        frame.push(upper);
        frame.push(lower);
      }
    }
  }

  /** Returns the lowest of the words. */
  private int discard(int words) {
    frame.requireValues(0, words);
    frame.depth -= words;
    return frame.stack[frame.depth];
  }

  private void leave(Opcode opcode) {
    int[] signature = method.types.signature(method.descriptor);
    int result = signature[signature.length - 1];
    if (opcode == Opcode.RETURN) {
      if (result != Types.VOID) {
        throw method.error("Method expects a return value");
      } else if (frame.isThisUninitialized) {
        throw method.error("Constructor must call super() or this() before return");
      }
    } else if (result == Types.VOID) {
      throw method.error("Method does not expect a return value");
    } else {
      // The opcodes from ireturn to areturn are in the order of the array instructions.
      int type = elementOf(opcode, Opcode.IRETURN);
      int value = type == OBJECT ? frame.popReference() : frame.pop(type);
      method.requireAssignable(value, result, "Bad return type");
    }
  }
}
