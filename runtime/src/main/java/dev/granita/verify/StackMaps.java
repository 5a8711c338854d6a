package dev.granita.verify;

import dev.granita.classfile.BadClassException;
import dev.granita.classfile.RawClassFile;
import java.lang.classfile.Opcode;
import java.lang.classfile.constantpool.PoolEntry;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Decodes a method's {@code StackMapTable}: JVMS 4.7.4. */
final class StackMaps {
  /** The types that a frame is declared to have. Maps with the same locals share them. */
  static final class StackMap {
    final int[] locals;
    final int[] stack;
    final boolean isThisUninitialized;

    private StackMap(int[] locals, int[] stack, boolean isThisUninitialized) {
      this.locals = locals;
      this.stack = stack;
      this.isThisUninitialized = isThisUninitialized;
    }
  }

  /** A table that cannot even be decoded. HotSpot gives version 50 no second chance then. */
  @SuppressWarnings("serial")
  static final class UndecodableException extends BadClassException {
    UndecodableException(String problem) {
      super(ClassFormatError.class, "StackMapTable format error: " + problem);
    }
  }

  // The first frame type of each form.
  private static final int ONE_OPERAND = 64;
  private static final int RESERVED = 128;
  private static final int ONE_OPERAND_EXTENDED = 247;
  private static final int SAME_EXTENDED = 251;
  private static final int FULL = 255;

  private static final int[] NONE = {};

  private final MethodBody method;
  private final StaticConstraints shape;
  private final RawClassFile file;
  private final @Nullable StackMap[] maps;
  private int at;
  private final int end;
  private int[] locals = NONE;
  private boolean isThisUninitialized;

  /** Whether some frame declares {@code top} on the operand stack. */
  boolean hasUnusableOperands;

  StackMaps(MethodBody method, StaticConstraints shape, Frame entry) {
    this.method = method;
    this.shape = shape;
    file = method.file;
    at = file.findAttribute(method.attributes, "StackMapTable");
    end = at < 0 ? at : file.endOfAttribute(at - 6);
    maps = new StackMap[at == end ? 0 : method.code.length()];
    if (at == end) {
      return;
    }
    int parameterWords = 0;
    while (parameterWords < entry.locals.length && entry.locals[parameterWords] != Types.TOP) {
      parameterWords++;
    }
    setLocals(Arrays.copyOf(entry.locals, parameterWords));
    int bci = -1;
    for (int left = u2(); left > 0; left--) {
      bci = readFrame(bci);
    }
    if (at != end) {
      throw new UndecodableException("wrong attribute size");
    }
  }

  @Nullable StackMap at(int bci) {
    return bci < maps.length ? maps[bci] : null;
  }

  /** Returns the index of the instruction that the frame is for. */
  private int readFrame(int previous) {
    int form = u1();
    if (form >= RESERVED && form < ONE_OPERAND_EXTENDED) {
      throw new UndecodableException("reserved frame type");
    }
    int bci = previous + 1 + (form < RESERVED ? form % ONE_OPERAND : u2());
    int[] stack = NONE;
    if (form == FULL) {
      setLocals(readTypes(NONE, u2(), method.maxLocals));
      stack = readTypes(NONE, u2(), method.maxStack);
    } else if (form > SAME_EXTENDED) {
      setLocals(readTypes(locals, form - SAME_EXTENDED, method.maxLocals));
    } else if (form > ONE_OPERAND_EXTENDED && form < SAME_EXTENDED) {
      chop(SAME_EXTENDED - form);
    } else if (form >= ONE_OPERAND && form != SAME_EXTENDED) {
      stack = readTypes(NONE, 1, method.maxStack);
    }
    if (!shape.isInstruction(bci)) {
      throw method.error("StackMapTable error: bad offset");
    }
    hasUnusableOperands |= contains(stack, Types.TOP);
    maps[bci] =
        new StackMap(
            locals, stack, isThisUninitialized || contains(stack, Types.UNINITIALIZED_THIS));
    return bci;
  }

  private void setLocals(int[] types) {
    locals = types;
    isThisUninitialized = contains(types, Types.UNINITIALIZED_THIS);
  }

  private static boolean contains(int[] types, int wanted) {
    for (int type : types) {
      if (type == wanted) {
        return true;
      }
    }
    return false;
  }

  private void chop(int count) {
    int words = locals.length;
    for (int i = 0; i < count; i++) {
      if (words == 0) {
        throw malformed("bad chop");
      }
      words -= locals[words - 1] == Types.SECOND_HALF ? 2 : 1;
    }
    setLocals(Arrays.copyOf(locals, words));
  }

  private int[] readTypes(int[] before, int count, int maxWords) {
    int[] types = Arrays.copyOf(before, before.length + 2 * count);
    int words = before.length;
    for (int i = 0; i < count; i++) {
      int type = readType();
      types[words++] = type;
      if (Types.isWide(type)) {
        types[words++] = Types.SECOND_HALF;
      }
    }
    if (words > maxWords) {
      throw malformed("bad type array size");
    }
    return Arrays.copyOf(types, words);
  }

  private int readType() {
    int tag = u1();
    if (tag < Types.CLASS) {
      return tag;
    } else if (tag > Types.UNINITIALIZED) {
      throw new UndecodableException("bad verification type");
    }
    int operand = u2();
    if (tag == Types.CLASS) {
      if (file.tag(operand) != PoolEntry.TAG_CLASS) {
        throw new UndecodableException("bad class index");
      }
      return method.types.classAt(operand);
    } else if (!shape.isInstruction(operand) || method.code.opcodeAt(operand) != Opcode.NEW) {
      throw malformed("bad offset for Uninitialized");
    }
    return Types.of(tag, operand);
  }

  private int u1() {
    if (at == end) {
      throw new UndecodableException("access beyond the end of attribute");
    }
    return file.u1(at++);
  }

  private int u2() {
    return u1() << 8 | u1();
  }

  private BadClassException malformed(String problem) {
    return method.formatError("StackMapTable format error: " + problem);
  }
}
