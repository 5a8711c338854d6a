package dev.granita.verify;

import static java.lang.classfile.ClassFile.ACC_ABSTRACT;
import static java.lang.classfile.ClassFile.ACC_FINAL;
import static java.lang.classfile.ClassFile.ACC_NATIVE;
import static java.lang.classfile.ClassFile.ACC_PRIVATE;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.constant.ConstantDescs.CD_List;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.classfile.attribute.ConstantValueAttribute;
import java.lang.classfile.attribute.NestHostAttribute;
import java.lang.classfile.attribute.NestMembersAttribute;
import java.lang.classfile.instruction.DiscontinuedInstruction.JsrInstruction;
import java.lang.classfile.instruction.DiscontinuedInstruction.RetInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.Arrays;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** One class for each kind of fault. The JVM that runs the tests must reach the same verdict. */
class FaultsTest {
  private static final ClassDesc SELF = ClassDesc.of("Faulty");
  private static final ClassDesc PARENT = ClassDesc.of("java.util.AbstractList");
  private static final String MALFORMED = "ClassFormatError";
  private static final String UNSAFE = "VerifyError";
  private static final int OLD = ClassFile.JAVA_5_VERSION;
  private static final int NEW = ClassFile.JAVA_25_VERSION;

  private static byte[] build(int version, Consumer<ClassBuilder> content) {
    return ClassFile.of(ClassFile.StackMapsOption.DROP_STACK_MAPS)
        .build(SELF, type -> content.accept(type.withVersion(version, 0).withSuperclass(PARENT)));
  }

  private static byte[] method(int version, String name, Consumer<CodeBuilder> code) {
    return build(
        version, type -> type.withField("own", CD_int, 0).withMethodBody(name, MTD_void, 0, code));
  }

  private static void expect(String verdict, byte[] bytes) {
    assertEquals(verdict, Verdicts.ofHost(bytes), "on the host");
    assertEquals(verdict, Verdicts.ofGranita(bytes));
  }

  private static void expectOfBothVerifiers(
      String verdict, String name, Consumer<CodeBuilder> code) {
    expect(verdict, method(OLD, name, code));
    expect(verdict, method(NEW, name, code));
  }

  private static void unsafe(Consumer<CodeBuilder> code) {
    expectOfBothVerifiers(UNSAFE, "run", code.andThen(CodeBuilder::return_));
  }

  private static void malformed(Consumer<ClassBuilder> content) {
    expect(MALFORMED, build(NEW, content));
  }

  @Test
  void lengthAndVersion() {
    byte[] bytes = build(NEW, _ -> {});
    for (int length = 0; length <= bytes.length + 1; length++) {
      expect(length == bytes.length ? Verdicts.OK : MALFORMED, Arrays.copyOf(bytes, length));
    }
    expect("UnsupportedClassVersionError", build(NEW + 1, _ -> {}));
  }

  @Test
  void flags() {
    malformed(type -> type.withFlags(ACC_ABSTRACT | ACC_FINAL));
    malformed(type -> type.withField("f", CD_int, ACC_PUBLIC | ACC_PRIVATE));
    malformed(type -> type.withMethod("m", MTD_void, ACC_ABSTRACT | ACC_STATIC, _ -> {}));
    malformed(type -> type.withMethod(INIT_NAME, MTD_void, ACC_NATIVE, _ -> {}));
    expect(MALFORMED, method(NEW, "<clinit>", CodeBuilder::return_));
    expect(Verdicts.OK, method(OLD, "<clinit>", CodeBuilder::return_));
  }

  @Test
  void namesAndDuplicates() {
    malformed(type -> type.withField("a.b", CD_int, 0));
    malformed(type -> type.withMethod("<m>", MTD_void, ACC_NATIVE, _ -> {}));
    malformed(type -> type.constantPool().methodTypeEntry(type.constantPool().utf8Entry("(V)V")));
    malformed(type -> type.withField("f", CD_int, 0).withField("f", CD_int, 0));
    malformed(type -> type.withInterfaceSymbols(CD_List, CD_List));
    expect(Verdicts.OK, build(OLD, type -> type.withField("a-b", CD_int, 0)));
    expect(MALFORMED, build(OLD - 1, type -> type.withField("a-b", CD_int, 0)));
  }

  @Test
  void attributes() {
    malformed(type -> type.withMethod("m", MTD_void, 0, _ -> {}));
    malformed(
        type ->
            type.withField(
                "f", CD_int, f -> f.withFlags(ACC_STATIC).with(ConstantValueAttribute.of("text"))));
    Consumer<ClassBuilder> hostAndMember =
        type ->
            type.with(NestHostAttribute.of(PARENT)).with(NestMembersAttribute.ofSymbols(PARENT));
    malformed(hostAndMember);
    expect(Verdicts.OK, build(OLD, hostAndMember));
  }

  @Test
  void operandsAndLocals() {
    unsafe(code -> code.fconst_0().ineg());
    unsafe(code -> code.lconst_0().dup());
    unsafe(code -> code.iload(0));
    unsafe(code -> code.lconst_0().lstore(1).iconst_0().istore(2).lload(1));
    unsafe(code -> code.iconst_1().newarray(TypeKind.INT).iconst_0().aaload());
    unsafe(code -> code.ldc("").athrow());
    unsafe(code -> code.iconst_0().ireturn());
    unsafe(code -> code.aload(0).invokevirtual(CD_String, "length", MethodTypeDesc.of(CD_int)));
    expectOfBothVerifiers(UNSAFE, "run", CodeBuilder::nop);
    expectOfBothVerifiers(
        Verdicts.OK,
        "run",
        code -> code.ldc("").invokeinterface(CD_List, "clear", MTD_void).return_());
  }

  @Test
  void protectedMembers() {
    unsafe(code -> code.aconst_null().checkcast(PARENT).getfield(PARENT, "modCount", CD_int));
    unsafe(code -> code.new_(PARENT).invokespecial(PARENT, INIT_NAME, MTD_void));
    unsafe(code -> code.ldc("").invokevirtual(CD_Object, "clone", MethodTypeDesc.of(CD_Object)));
    unsafe(code -> code.aload(0).invokespecial(CD_String, "length", MethodTypeDesc.of(CD_int)));
  }

  @Test
  void uninitializedObjects() {
    unsafe(code -> code.new_(CD_Object).invokevirtual(CD_Object, "notify", MTD_void));
    unsafe(code -> code.new_(CD_String).invokespecial(CD_Object, INIT_NAME, MTD_void));
    unsafe(code -> code.aload(0).invokespecial(PARENT, INIT_NAME, MTD_void));
    Consumer<CodeBuilder> finish =
        code -> code.aload(0).invokespecial(PARENT, INIT_NAME, MTD_void).return_();
    expectOfBothVerifiers(UNSAFE, INIT_NAME, CodeBuilder::return_);
    expectOfBothVerifiers(
        UNSAFE, INIT_NAME, code -> finish.accept(code.aload(0).getfield(SELF, "own", CD_int)));
    expectOfBothVerifiers(
        Verdicts.OK,
        INIT_NAME,
        code -> finish.accept(code.aload(0).iconst_0().putfield(SELF, "own", CD_int)));
  }

  @Test
  void onlyVersion50FallsBackOnInference() {
    Consumer<CodeBuilder> branch = code -> code.iconst_0().ifThen(CodeBuilder::nop).return_();
    expect(Verdicts.OK, method(ClassFile.JAVA_6_VERSION, "run", branch));
    expect(UNSAFE, method(ClassFile.JAVA_7_VERSION, "run", branch));
  }

  @Test
  void subroutines() {
    expect(Verdicts.OK, subroutine(OLD, _ -> {}));
    expect(UNSAFE, subroutine(NEW, _ -> {}));
    expect(UNSAFE, subroutine(OLD, code -> code.aload(1).pop()));
    expect(UNSAFE, subroutine(OLD, code -> code.iconst_0().istore(1)));
    expect(UNSAFE, subroutine(OLD, code -> code.iconst_0().istore(0)));
  }

  /** The caller uses {@code this} after the subroutine, whose return address is in local 1. */
  private static byte[] subroutine(int version, Consumer<CodeBuilder> body) {
    return method(
        version,
        "run",
        code -> {
          Label start = code.newLabel();
          code.with(JsrInstruction.of(start)).aload(0).pop().return_();
          body.accept(code.labelBinding(start).astore(1));
          code.with(RetInstruction.of(1));
        });
  }
}
