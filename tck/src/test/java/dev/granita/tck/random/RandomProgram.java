package dev.granita.tck.random;

import static dev.granita.tck.assembly.AssembledProgram.EFFECTS;
import static dev.granita.tck.assembly.AssembledProgram.type;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CLASS_INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import dev.granita.tck.assembly.AssembledProgram;
import java.lang.classfile.ClassBuilder;
import java.lang.constant.ClassDesc;
import java.util.List;
import java.util.Random;

/** A program with one generated method for each seed, from the shortest to the longest. */
public final class RandomProgram {
  private RandomProgram() {}

  public static AssembledProgram of(List<Long> seeds) {
    var program = new AssembledProgram("RandomMethods");
    for (int i = 0; i < seeds.size(); i++) {
      long seed = seeds.get(i);
      int steps = 5 + 35 * i / seeds.size();
      ClassDesc lazy = program.helper("Lazy" + seed, type -> lazyClass(type, seed));
      program.method(
          "seed" + seed + "_steps" + steps,
          // The assembler may run this twice, so the generator is made inside.
          code -> new RandomControl(new OperandStack(code, new Random(seed)), lazy).method(steps));
    }
    return program;
  }

  /** A class of the method's own, whose initializer has effects and sometimes fails. */
  private static void lazyClass(ClassBuilder type, long seed) {
    type.withField("field", CD_int, ACC_STATIC);
    type.withMethodBody("call", type("(I)I"), ACC_STATIC, code -> code.iload(0).ineg().ireturn());
    type.withMethodBody(
        CLASS_INIT_NAME,
        MTD_void,
        ACC_STATIC,
        code ->
            code.getstatic(EFFECTS, "sharedInt", CD_int)
                .invokestatic(EFFECTS, seed % 8 == 0 ? "failIfOdd" : "disturb", type("(I)I"))
                .pop()
                .return_());
  }
}
