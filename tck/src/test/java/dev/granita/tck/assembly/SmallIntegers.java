package dev.granita.tck.assembly;

import static dev.granita.tck.assembly.AssembledProgram.construct;
import static dev.granita.tck.assembly.AssembledProgram.extend;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_int;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.List;

/**
 * Ints that are too large for their place. Fields, arrays and returns narrow them (a boolean to its
 * lowest bit); arguments do not.
 */
final class SmallIntegers {
  private SmallIntegers() {}

  static AssembledProgram program() {
    var program = new AssembledProgram("SmallIntegers");
    for (TypeKind kind : List.of(TypeKind.BOOLEAN, TypeKind.BYTE, TypeKind.CHAR, TypeKind.SHORT)) {
      ClassDesc small = kind.upperBound();
      ClassDesc holder = program.helper(kind.name(), type -> holder(type, small));
      program.method(
          kind + "_static",
          code -> {
            code.iload(0).putstatic(holder, "shared", small);
            code.getstatic(holder, "shared", small).i2l().lreturn();
          });
      program.method(
          kind + "_field",
          code -> {
            construct(code, holder).dup().iload(0).putfield(holder, "own", small);
            code.getfield(holder, "own", small).i2l().lreturn();
          });
      program.method(
          kind + "_element",
          code -> {
            code.iconst_1().newarray(kind).iconst_0().dup2().iload(0).arrayStore(kind);
            code.arrayLoad(kind).i2l().lreturn();
          });
      program.method(
          kind + "_result",
          code ->
              code.iload(0)
                  .invokestatic(holder, "narrow", MethodTypeDesc.of(small, CD_int))
                  .i2l()
                  .lreturn());
      program.method(
          kind + "_argument",
          code ->
              code.iload(0)
                  .invokestatic(holder, "widen", MethodTypeDesc.of(CD_int, small))
                  .i2l()
                  .lreturn());
    }
    return program;
  }

  private static void holder(ClassBuilder type, ClassDesc small) {
    extend(type, CD_Object).withField("shared", small, ACC_STATIC).withField("own", small, 0);
    type.withMethodBody(
        "narrow", MethodTypeDesc.of(small, CD_int), ACC_STATIC, code -> code.iload(0).ireturn());
    type.withMethodBody(
        "widen", MethodTypeDesc.of(CD_int, small), ACC_STATIC, code -> code.iload(0).ireturn());
  }
}
