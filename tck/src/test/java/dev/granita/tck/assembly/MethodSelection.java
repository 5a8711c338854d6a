package dev.granita.tck.assembly;

import static dev.granita.tck.assembly.AssembledProgram.construct;
import static dev.granita.tck.assembly.AssembledProgram.extend;
import static dev.granita.tck.assembly.AssembledProgram.type;
import static dev.granita.tck.assembly.LinkageErrors.TARGETS;
import static java.lang.classfile.ClassFile.ACC_ABSTRACT;
import static java.lang.classfile.ClassFile.ACC_INTERFACE;
import static java.lang.classfile.ClassFile.ACC_PRIVATE;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.constant.ConstantDescs.CD_Object;

import java.lang.classfile.ClassBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.function.Consumer;

/** Method selection (JVMS 5.4.6) in hierarchies that only separate compilation brings about. */
final class MethodSelection {
  private static final MethodTypeDesc TO_INT = type("()I");
  private static final ClassDesc PLAIN = TARGETS.nested("Plain");
  private static final ClassDesc LEFT = TARGETS.nested("Left");
  private static final ClassDesc BASE = TARGETS.nested("Base");

  private final AssembledProgram program = new AssembledProgram("MethodSelection");

  private MethodSelection() {}

  static AssembledProgram program() {
    var cases = new MethodSelection();
    cases.throughInterfaces();
    cases.throughClasses();
    cases.specialCallInAnInterface();
    return cases.program;
  }

  private void throughInterfaces() {
    viaInterface("notImplemented", PLAIN, type -> type.withInterfaceSymbols(PLAIN));
    viaInterface("notAnImplementor", PLAIN, type -> value(type, ACC_PUBLIC));
    viaInterface("notPublic", PLAIN, type -> value(type.withInterfaceSymbols(PLAIN), 0));
    viaInterface(
        "privateIsSkipped", LEFT, type -> value(type.withInterfaceSymbols(LEFT), ACC_PRIVATE));
    viaInterface("defaultBesideAbstract", PLAIN, type -> type.withInterfaceSymbols(PLAIN, LEFT));
    viaInterface(
        "reabstracted",
        LEFT,
        type -> type.withInterfaceSymbols(LEFT, TARGETS.nested("Reabstracted")));

    ClassDesc torn =
        program.helper(
            "Torn", t -> extend(t, CD_Object).withInterfaceSymbols(LEFT, TARGETS.nested("Right")));
    program.method(
        "conflictingDefaults",
        code -> construct(code, torn).invokevirtual(torn, "value", TO_INT).i2l().lreturn());
    program.method(
        "objectMethodThroughAnInterface",
        code ->
            construct(code, torn)
                .dup()
                .invokeinterface(LEFT, "equals", type("(Ljava/lang/Object;)Z"))
                .i2l()
                .lreturn());
    program.method(
        "staticsOfInterfacesAreNotInherited",
        code ->
            code.invokestatic(program.helperName("notImplemented"), "helper", TO_INT)
                .i2l()
                .lreturn());
  }

  private void throughClasses() {
    viaBase("privateDoesNotOverride", ACC_PRIVATE);
    viaBase("staticDoesNotOverride", ACC_PUBLIC | ACC_STATIC);
    viaBase("lessAccessStillOverrides", 0);

    ClassDesc hider = program.helper("Hider", t -> value(extend(t, BASE), ACC_PUBLIC | ACC_STATIC));
    superCall("superCallSkipsAStatic", hider);
    // A super call starts at the direct superclass, whichever ancestor it names.
    superCall("superCallNamesAGrandparent", TARGETS.nested("Middle"));
  }

  /** The verifier lets a string pass for the interface. */
  private void specialCallInAnInterface() {
    ClassDesc self = program.helperName("Special");
    program.helper(
        "Special",
        type -> {
          value(type.withFlags(ACC_PUBLIC | ACC_INTERFACE | ACC_ABSTRACT), ACC_PRIVATE);
          type.withMethodBody(
              "call",
              TO_INT,
              ACC_PUBLIC | ACC_STATIC,
              code -> code.ldc("").invokespecial(self, "value", TO_INT, true).ireturn());
        });
    program.method(
        "specialCallOnAStranger",
        code -> code.invokestatic(self, "call", TO_INT, true).i2l().lreturn());
  }

  private void superCall(String name, ClassDesc parent) {
    ClassDesc grandchild =
        program.helper(
            name,
            type ->
                extend(type, parent)
                    .withMethodBody(
                        "viaSuper",
                        TO_INT,
                        ACC_PUBLIC,
                        code -> code.aload(0).invokespecial(BASE, "value", TO_INT).ireturn()));
    program.method(
        name,
        code ->
            construct(code, grandchild)
                .invokevirtual(grandchild, "viaSuper", TO_INT)
                .i2l()
                .lreturn());
  }

  private void viaInterface(String name, ClassDesc called, Consumer<ClassBuilder> content) {
    ClassDesc receiver = program.helper(name, type -> content.accept(extend(type, CD_Object)));
    program.method(
        name,
        code -> construct(code, receiver).invokeinterface(called, "value", TO_INT).i2l().lreturn());
  }

  private void viaBase(String name, int flags) {
    ClassDesc receiver = program.helper(name, type -> value(extend(type, BASE), flags));
    program.method(
        name,
        code -> construct(code, receiver).invokevirtual(BASE, "value", TO_INT).i2l().lreturn());
  }

  private static void value(ClassBuilder type, int flags) {
    type.withMethodBody("value", TO_INT, flags, code -> code.bipush(99).ireturn());
  }
}
