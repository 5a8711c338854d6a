package dev.granita.tck.assembly;

import static dev.granita.tck.assembly.AssembledProgram.EFFECTS;
import static dev.granita.tck.assembly.AssembledProgram.type;
import static java.lang.constant.ConstantDescs.CD_CallSite;
import static java.lang.constant.ConstantDescs.CD_MethodHandle;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;

import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.attribute.ConstantValueAttribute;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.DirectMethodHandleDesc.Kind;
import java.lang.constant.DynamicCallSiteDesc;
import java.lang.constant.DynamicConstantDesc;
import java.lang.constant.MethodHandleDesc;
import java.util.function.UnaryOperator;

/** Every kind of loadable constant, and call sites with bootstrap methods of their own. */
final class Constants {
  private static final ClassDesc BOOTSTRAPS = ClassDesc.of("guest.support.Bootstraps");
  private static final DirectMethodHandleDesc DISTURB =
      MethodHandleDesc.ofMethod(Kind.STATIC, EFFECTS, "disturb", type("(I)I"));

  private final AssembledProgram program = new AssembledProgram("Constants");

  private Constants() {}

  static AssembledProgram program() {
    var constants = new Constants();
    constants.plainConstants();
    constants.handles();
    constants.dynamicConstants();
    constants.callSites();
    return constants.program;
  }

  private void plainConstants() {
    program.method(
        "wideIndex",
        code -> {
          code.with(ConstantInstruction.ofLoad(Opcode.LDC_W, code.constantPool().intEntry(-77777)));
          code.i2l().lreturn();
        });
    describe("text", code -> code.ldc("\0\u00e9\u20ac\ud83d\ude00\ud800"));
    describe("arrayClass", code -> code.ldc(EFFECTS.arrayType(2)));
    describe("methodType", code -> code.ldc(type("(J[ILguest/support/Effects;)V")));
    describe("methodTypeOfAMissingClass", code -> code.ldc(type("(Lguest/Missing;)V")));
    ClassDesc holder =
        program.helper(
            "Holder",
            type ->
                type.withField(
                    "notFinal",
                    CD_long,
                    field ->
                        field
                            .withFlags(ClassFile.ACC_STATIC)
                            .with(ConstantValueAttribute.of(1L << 50))));
    program.method("constantValue", code -> code.getstatic(holder, "notFinal", CD_long).lreturn());
  }

  private void handles() {
    program.method(
        "staticHandle",
        code ->
            code.ldc(DISTURB)
                .iload(0)
                .invokevirtual(CD_MethodHandle, "invokeExact", type("(I)I"))
                .i2l()
                .lreturn());
    describe(
        "handlesOfEveryKind",
        code -> {
          code.ldc("");
          for (Kind kind : Kind.values()) {
            if (kind != Kind.INTERFACE_SPECIAL && kind != Kind.SPECIAL) {
              code.ldc(handleOf(kind));
              code.invokevirtual(CD_Object, "toString", type("()Ljava/lang/String;"));
              code.invokevirtual(
                  CD_String, "concat", type("(Ljava/lang/String;)Ljava/lang/String;"));
            }
          }
          return code;
        });
    describe(
        "handleOfAMissingMethod",
        code -> code.ldc(MethodHandleDesc.ofMethod(Kind.STATIC, EFFECTS, "gone", type("()V"))));
  }

  private static DirectMethodHandleDesc handleOf(Kind kind) {
    return switch (kind) {
      case GETTER, SETTER -> MethodHandleDesc.ofField(kind, EFFECTS, "longField", CD_long);
      case STATIC_GETTER, STATIC_SETTER ->
          MethodHandleDesc.ofField(kind, EFFECTS, "sharedInt", CD_int);
      case VIRTUAL -> MethodHandleDesc.of(kind, EFFECTS, "combine", "(JI)J");
      case INTERFACE_VIRTUAL -> MethodHandleDesc.of(kind, ConstantDescs.CD_List, "size", "()I");
      case INTERFACE_STATIC ->
          MethodHandleDesc.of(kind, ConstantDescs.CD_List, "of", "()Ljava/util/List;");
      case CONSTRUCTOR -> MethodHandleDesc.ofConstructor(EFFECTS);
      default -> DISTURB;
    };
  }

  private void dynamicConstants() {
    for (String descriptor : new String[] {"Z", "C", "I", "J", "F", "D"}) {
      ClassDesc type = ClassDesc.ofDescriptor(descriptor);
      program.method(
          "dynamic" + descriptor,
          code ->
              code.ldc(constant("primitive", type))
                  .conversion(TypeKind.from(type).asLoadable(), TypeKind.LONG)
                  .lreturn());
    }
    ConstantDesc shared = constant("text", CD_String, 1, 2L, 3f, 4d, "five", EFFECTS, DISTURB);
    describe("dynamicWithArguments", code -> code.ldc(shared));
    describe("dynamicResolvedOnce", code -> code.ldc(constant("text", CD_Object, shared, shared)));
    describe("dynamicNull", code -> code.ldc(constant("null", CD_String)));
    describe("dynamicThatThrows", code -> code.ldc(constant("exception", CD_String)));
    describe("dynamicThatThrowsAnError", code -> code.ldc(constant("error", CD_String)));
    describe("dynamicOfTheWrongType", code -> code.ldc(constant("text", EFFECTS)));
  }

  private void callSites() {
    program.method(
        "eachInstructionIsItsOwnSite",
        code ->
            code.iload(0).invokedynamic(site("link")).invokedynamic(site("link")).i2l().lreturn());
    for (String name : new String[] {"mutable", "null", "exception", "mistyped"}) {
      program.method(
          "site_" + name,
          code ->
              AssembledProgram.disturb(code.iload(0)).invokedynamic(site(name)).i2l().lreturn());
    }
  }

  /** Adds a method that returns a hash of the text of the reference that {@code load} pushes. */
  private void describe(String name, UnaryOperator<CodeBuilder> load) {
    program.method(
        name,
        code ->
            load.apply(code)
                .invokestatic(BOOTSTRAPS, "hashOfText", type("(Ljava/lang/Object;)J"))
                .lreturn());
  }

  private static ConstantDesc constant(String name, ClassDesc type, ConstantDesc... arguments) {
    return DynamicConstantDesc.ofNamed(
        ConstantDescs.ofConstantBootstrap(BOOTSTRAPS, "constant", CD_Object, CD_Object.arrayType()),
        name,
        type,
        arguments);
  }

  private static DynamicCallSiteDesc site(String name) {
    return DynamicCallSiteDesc.of(
        ConstantDescs.ofCallsiteBootstrap(BOOTSTRAPS, "site", CD_CallSite, CD_MethodHandle),
        name,
        type("(I)I"),
        DISTURB);
  }
}
