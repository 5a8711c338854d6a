package dev.granita.classfile;

import java.lang.classfile.Opcode;
import java.lang.classfile.attribute.CodeAttribute;
import org.jspecify.annotations.Nullable;

/** The instructions of one method, read in place: decoding makes no object for each of them. */
public final class Bytecode {
  private static final int WIDE = 0xc4;
  private static final @Nullable Opcode[] NARROW_OPCODES = new Opcode[256];
  private static final @Nullable Opcode[] WIDE_OPCODES = new Opcode[256];

  static {
    for (Opcode opcode : Opcode.values()) {
      (opcode.isWide() ? WIDE_OPCODES : NARROW_OPCODES)[opcode.bytecode() & 0xff] = opcode;
    }
  }

  private final byte[] code;

  public Bytecode(CodeAttribute attribute) {
    this(attribute.codeArray());
  }

  public Bytecode(byte[] code) {
    this.code = code;
  }

  public int length() {
    return code.length;
  }

  public Opcode opcodeAt(int bci) {
    Opcode opcode = decode(bci);
    if (opcode == null) {
      throw new IllegalArgumentException("Bad instruction at " + bci);
    }
    return opcode;
  }

  public boolean hasOpcodeAt(int bci) {
    return bci + (u1(bci) == WIDE ? 1 : 0) < code.length && decode(bci) != null;
  }

  private @Nullable Opcode decode(int bci) {
    return u1(bci) == WIDE ? WIDE_OPCODES[u1(bci + 1)] : NARROW_OPCODES[u1(bci)];
  }

  /** The index of the instruction after the one at {@code bci}. */
  public int next(int bci) {
    Opcode opcode = opcodeAt(bci);
    return switch (opcode) {
      case TABLESWITCH -> switchTable(bci) + 12 + 4 * caseCount(bci);
      case LOOKUPSWITCH -> switchTable(bci) + 8 + 8 * caseCount(bci);
      default -> bci + opcode.sizeIfFixed();
    };
  }

  public int u1(int at) {
    return code[at] & 0xff;
  }

  public int s1(int at) {
    return code[at];
  }

  public int u2(int at) {
    return u1(at) << 8 | u1(at + 1);
  }

  public int s2(int at) {
    return (short) u2(at);
  }

  private int s4(int at) {
    return u2(at) << 16 | u2(at + 2);
  }

  /** The local variable of a load, a store, an {@code iinc} or a {@code ret}. */
  public int local(int bci) {
    Opcode opcode = opcodeAt(bci);
    if (opcode.sizeIfFixed() == 1) {
      Opcode first = opcode.kind() == Opcode.Kind.LOAD ? Opcode.ILOAD_0 : Opcode.ISTORE_0;
      return (opcode.bytecode() - first.bytecode()) % 4;
    }
    return opcode.isWide() ? u2(bci + 2) : u1(bci + 1);
  }

  /**
   * What {@code iconst}, {@code bipush} or {@code sipush} pushes. Null for any other instruction.
   */
  public @Nullable Integer smallIntAt(int bci) {
    Opcode opcode = opcodeAt(bci);
    return switch (opcode) {
      case ICONST_M1, ICONST_0, ICONST_1, ICONST_2, ICONST_3, ICONST_4, ICONST_5 ->
          opcode.bytecode() - Opcode.ICONST_0.bytecode();
      case BIPUSH -> s1(bci + 1);
      case SIPUSH -> s2(bci + 1);
      default -> null;
    };
  }

  /** The kind that a load or a store moves. */
  public Kind localKind(int bci) {
    return switch (opcodeAt(bci).name().charAt(0)) {
      case 'I' -> Kind.INT;
      case 'L' -> Kind.LONG;
      case 'F' -> Kind.FLOAT;
      case 'D' -> Kind.DOUBLE;
      default -> Kind.REFERENCE;
    };
  }

  /** Where a branch, a {@code goto} or a {@code jsr} leads. */
  public int target(int bci) {
    return bci + (opcodeAt(bci).sizeIfFixed() == 5 ? s4(bci + 1) : s2(bci + 1));
  }

  public int defaultTarget(int bci) {
    return bci + s4(switchTable(bci));
  }

  public int caseCount(int bci) {
    int table = switchTable(bci);
    int count = isTableSwitch(bci) ? s4(table + 8) - s4(table + 4) + 1 : s4(table + 4);
    if (count < 0 || count > code.length) {
      throw new IllegalArgumentException("Bad switch instruction at " + bci);
    }
    return count;
  }

  public int caseKey(int bci, int index) {
    int table = switchTable(bci);
    return isTableSwitch(bci) ? s4(table + 4) + index : s4(table + 8 + 8 * index);
  }

  public int caseTarget(int bci, int index) {
    return bci + s4(switchTable(bci) + 12 + (isTableSwitch(bci) ? 4 : 8) * index);
  }

  private boolean isTableSwitch(int bci) {
    return opcodeAt(bci) == Opcode.TABLESWITCH;
  }

  private static int switchTable(int bci) {
    return (bci + 4) & ~3;
  }
}
