package dev.granita.tck.assembly;

import static dev.granita.tck.assembly.AssembledProgram.construct;
import static dev.granita.tck.assembly.AssembledProgram.extend;
import static dev.granita.tck.assembly.AssembledProgram.type;
import static dev.granita.tck.assembly.LinkageErrors.TARGETS;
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

    // A super call starts at the direct superclass, whichever ancestor it names.
    ClassDesc grandchild =
        program.helper(
            "Grandchild",
            type ->
                extend(type, TARGETS.nested("Middle"))
                    .withMethodBody(
                        "viaSuper",
                        TO_INT,
                        ACC_PUBLIC,
                        code -> code.aload(0).invokespecial(BASE, "value", TO_INT).ireturn()));
    program.method(
        "superCallNamesAGrandparent",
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
