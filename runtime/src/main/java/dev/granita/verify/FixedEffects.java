package dev.granita.verify;

import java.lang.classfile.Opcode;
import org.jspecify.annotations.Nullable;

/** The instructions that always pop and push the same primitive types. */
final class FixedEffects {
  /** By opcode: the types of the operands, and then that of the result. */
  private static final int[][] EFFECTS = new int[256][];

  static {
    define("V", Opcode.NOP, Opcode.NOP);
    define("I", Opcode.ICONST_M1, Opcode.ICONST_5);
    define("J", Opcode.LCONST_0, Opcode.LCONST_1);
    define("F", Opcode.FCONST_0, Opcode.FCONST_2);
    define("D", Opcode.DCONST_0, Opcode.DCONST_1);
    define("I", Opcode.BIPUSH, Opcode.SIPUSH);
    define("III JJJ FFF DDD", Opcode.IADD, Opcode.DREM);
    define("II JJ FF DD", Opcode.INEG, Opcode.DNEG);
    define("III JIJ", Opcode.ISHL, Opcode.LUSHR);
    define("III JJJ", Opcode.IAND, Opcode.LXOR);
    define("IJ IF ID JI JF JD FI FJ FD DI DJ DF", Opcode.I2L, Opcode.D2F);
    define("II", Opcode.I2B, Opcode.I2S);
    define("JJI FFI FFI DDI DDI", Opcode.LCMP, Opcode.DCMPG);
    define("IV", Opcode.IFEQ, Opcode.IFLE);
    define("IIV", Opcode.IF_ICMPEQ, Opcode.IF_ICMPLE);
    define("IV", Opcode.TABLESWITCH, Opcode.LOOKUPSWITCH);
  }

  private FixedEffects() {}

  /** Gives the opcodes from {@code first} to {@code last} the effects in turn. */
  private static void define(String effects, Opcode first, Opcode last) {
    String[] cycle = effects.split(" ", -1);
    for (int i = 0; i <= last.bytecode() - first.bytecode(); i++) {
      String letters = cycle[i % cycle.length];
      int[] types = new int[letters.length()];
      for (int j = 0; j < types.length; j++) {
        types[j] = Types.primitive(letters.charAt(j));
      }
      EFFECTS[first.bytecode() + i] = types;
    }
  }

  /** In the form of {@link ClassTypes#signature}, or null for any other instruction. */
  static int @Nullable [] of(int opcode) {
    return EFFECTS[opcode];
  }
}
