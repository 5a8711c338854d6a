package dev.granita.verify;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.MethodModel;
import java.lang.classfile.instruction.DiscontinuedInstruction.JsrInstruction;
import java.lang.classfile.instruction.DiscontinuedInstruction.RetInstruction;
import java.lang.constant.MethodTypeDesc;

/** {@link Specimen} as the class files of different eras. */
final class Specimens {
  private Specimens() {}

  static byte[] modern() {
    try (InputStream in = Specimen.class.getResourceAsStream("Specimen.class")) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Without {@code invokedynamic}; before version 50, with subroutines and no stack maps. */
  static byte[] ofVersion(int version) {
    ClassFile writer =
        ClassFile.of(
            ClassFile.ConstantPoolSharingOption.NEW_POOL, ClassFile.DebugElementsOption.DROP_DEBUG);
    ClassTransform keepOldMethods =
        ClassTransform.dropping(
            element ->
                element instanceof MethodModel method
                    && method.methodName().stringValue().contains("dynamic"));
    ClassTransform age =
        ClassTransform.endHandler(
            type -> {
              if (version < ClassFile.JAVA_6_VERSION) {
                addSubroutines(type);
              }
              type.withVersion(version, 0);
            });
    return writer.transformClass(writer.parse(modern()), keepOldMethods.andThen(age));
  }

  private static void addSubroutines(ClassBuilder type) {
    type.withMethodBody(
        "subroutines",
        MethodTypeDesc.of(CD_Object, CD_String),
        ClassFile.ACC_STATIC,
        Specimens::subroutines);
  }

  private static void subroutines(CodeBuilder code) {
    Label outer = code.newLabel();
    Label inner = code.newLabel();
    Label start = code.lconst_1().lstore(3).newBoundLabel();
    code.with(JsrInstruction.of(outer)).lload(3).l2f().fstore(3);
    code.with(JsrInstruction.of(outer)).fload(3).pop().aload(0).areturn();
    Label handler = code.newBoundLabel();
    code.astore(3).with(JsrInstruction.of(outer)).aload(3).athrow();
    code.labelBinding(outer).astore(1).with(JsrInstruction.of(inner)).with(RetInstruction.of(1));
    code.labelBinding(inner).astore(2).ldc("").astore(0).with(RetInstruction.of(2));
    code.exceptionCatchAll(start, handler, handler);
  }
}
