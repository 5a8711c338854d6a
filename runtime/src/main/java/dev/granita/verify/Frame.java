package dev.granita.verify;

import static dev.granita.verify.Types.SECOND_HALF;
import static dev.granita.verify.Types.TOP;
import static dev.granita.verify.Types.isWide;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The types of the local variables and of the operand stack, a word each, at one instruction. */
final class Frame {
  private static final String BAD_OPERAND = "Bad type on operand stack";
  private static final String BAD_LOCAL = "Bad local variable type";

  private final MethodBody method;
  final int[] locals;
  final int[] stack;
  int depth;

  /** How many words the current instruction has popped. */
  int popped;

  /** Whether a constructor has yet to call another on {@code this}. */
  boolean isThisUninitialized;

  /** Goes up whenever the locals may have changed, so that handlers need no look otherwise. */
  int generation = 1;

  /** The innermost subroutine that is running. */
  @Nullable Subroutine subroutine;

  private Frame(MethodBody method, int[] locals, int[] stack) {
    this.method = method;
    this.locals = locals;
    this.stack = stack;
  }

  static Frame atEntryOf(MethodBody method) {
    Frame frame = new Frame(method, new int[method.maxLocals], new int[method.maxStack]);
    int local = 0;
    if (!method.isStatic) {
      int self = method.types.current;
      frame.isThisUninitialized = method.isConstructor() && self != ClassTypes.OBJECT;
      frame.store(local++, frame.isThisUninitialized ? Types.UNINITIALIZED_THIS : self);
    }
    int[] signature = method.types.signature(method.descriptor);
    for (int i = 0; i < signature.length - 1; i++) {
      frame.store(local, signature[i]);
      local += isWide(signature[i]) ? 2 : 1;
    }
    return frame;
  }

  /** A copy to keep: its stack has no room to grow. */
  Frame snapshot() {
    Frame copy = new Frame(method, new int[locals.length], new int[depth]);
    copy.become(this);
    return copy;
  }

  /** A copy to keep, as a handler that catches the given type would start. */
  Frame caught(int exception) {
    Frame copy = new Frame(method, new int[locals.length], new int[Math.min(1, method.maxStack)]);
    copy.takeLocals(this);
    copy.push(exception);
    return copy;
  }

  void become(Frame other) {
    takeLocals(other);
    setStack(other.stack, other.depth);
  }

  private void takeLocals(Frame other) {
    setLocals(other.locals, other.locals.length, other.isThisUninitialized);
    subroutine = other.subroutine;
  }

  void setLocals(int[] types, int count, boolean isThisUninitialized) {
    System.arraycopy(types, 0, locals, 0, count);
    Arrays.fill(locals, count, locals.length, TOP);
    this.isThisUninitialized = isThisUninitialized;
    generation++;
  }

  void setStack(int[] types, int count) {
    System.arraycopy(types, 0, stack, 0, count);
    depth = count;
  }

  void push(int type) {
    pushWord(type);
    if (isWide(type)) {
      pushWord(SECOND_HALF);
    }
  }

  private void pushWord(int type) {
    if (depth == stack.length) {
      throw method.error("Operand stack overflow");
    }
    stack[depth++] = type;
  }

  int popWord() {
    if (depth == 0) {
      throw method.error("Operand stack underflow");
    }
    popped++;
    return stack[--depth];
  }

  /** Pops a value that must pass for the given type, and returns its own. */
  int pop(int expected) {
    if (isWide(expected)) {
      method.requireAssignable(popWord(), SECOND_HALF, BAD_OPERAND);
    }
    int found = popWord();
    method.requireAssignable(found, expected, BAD_OPERAND);
    return found;
  }

  /** Pops a reference, which may be to an uninitialized object. */
  int popReference() {
    int found = popWord();
    if (!Types.isReference(found)) {
      throw method.mismatch(BAD_OPERAND, found, "reference type");
    }
    return found;
  }

  /** Checks that the words from {@code above} to {@code below} under the top are whole values. */
  void requireValues(int above, int below) {
    if (depth < below) {
      throw method.error("Operand stack underflow");
    }
    for (int i = depth - below; i < depth - above; i++) {
      if (stack[i] == TOP || (i == depth - below && stack[i] == SECOND_HALF)) {
        throw method.mismatch(BAD_OPERAND, stack[i], "category1 type");
      }
    }
  }

  /** Copies the top {@code words} to beneath the {@code skipped} words that are under them. */
  void duplicate(int words, int skipped) {
    requireValues(0, words);
    requireValues(words, words + skipped);
    for (int i = 0; i < words; i++) {
      pushWord(TOP);
    }
    int bottom = depth - 2 * words - skipped;
    System.arraycopy(stack, bottom, stack, bottom + words, words + skipped);
    System.arraycopy(stack, depth - words, stack, bottom, words);
  }

  /** Checks that a local holds the given primitive type. */
  void read(int local, int type) {
    method.requireAssignable(use(local), type, BAD_LOCAL);
    if (isWide(type)) {
      method.requireAssignable(use(local + 1), SECOND_HALF, BAD_LOCAL);
    }
  }

  int readReference(int local) {
    int found = use(local);
    if (!Types.isReference(found)) {
      throw method.mismatch(BAD_LOCAL, found, "reference type");
    }
    return found;
  }

  /** The type of a local, which thereby counts as one that the running subroutines use. */
  int use(int local) {
    if (subroutine != null) {
      subroutine = subroutine.using(local);
      generation++;
    }
    return locals[local];
  }

  void store(int local, int type) {
    if (local > 0 && isWide(locals[local - 1])) {
      locals[local - 1] = TOP;
    }
    set(local, type);
    if (isWide(type)) {
      set(local + 1, SECOND_HALF);
    }
  }

  private void set(int local, int type) {
    if (use(local) != type) {
      locals[local] = type;
      generation++;
    }
  }

  /** Notes that a constructor has run on the object of an uninitialized type. */
  void initialize(int uninitialized, int type) {
    for (int i = 0; i < locals.length; i++) {
      if (locals[i] == uninitialized) {
        set(i, type);
      }
    }
    for (int i = 0; i < depth; i++) {
      if (stack[i] == uninitialized) {
        stack[i] = type;
      }
    }
  }
}
