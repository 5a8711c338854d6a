package dev.granita.tck.assembly;

import static dev.granita.tck.assembly.AssembledProgram.EFFECTS;
import static dev.granita.tck.assembly.AssembledProgram.construct;
import static dev.granita.tck.assembly.AssembledProgram.disturb;
import static dev.granita.tck.assembly.AssembledProgram.type;
import static java.lang.classfile.ClassFile.ACC_ABSTRACT;
import static java.lang.classfile.ClassFile.ACC_INTERFACE;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.constant.ConstantDescs.CD_List;
import static java.lang.constant.ConstantDescs.CD_Number;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.util.function.Consumer;

/** References that do not resolve. The error comes when the instruction runs, and each time. */
final class LinkageErrors {
  static final ClassDesc TARGETS = ClassDesc.of("guest.support.Targets");

  private static final ClassDesc MISSING = ClassDesc.of("guest.Missing");

  private final AssembledProgram program = new AssembledProgram("LinkageErrors");

  private LinkageErrors() {}

  static AssembledProgram program() {
    var errors = new LinkageErrors();
    errors.classes();
    errors.supertypes();
    errors.fields();
    errors.methods();
    return errors.program;
  }

  private void classes() {
    add("newMissing", c -> c.new_(MISSING));
    add("arrayOfMissing", c -> c.iconst_m1().anewarray(MISSING));
    add("ldcMissing", c -> c.ldc(MISSING));
    add("castToMissing", c -> c.ldc("").checkcast(MISSING));
    add("nullNeedsNoResolution", c -> c.aconst_null().checkcast(MISSING).instanceOf(MISSING));
    add("newAbstract", c -> c.new_(CD_Number));
    add("newInterface", c -> c.new_(CD_List));
    add("packagePrivateClass", c -> c.ldc(TARGETS.nested("NotPublic")));
    add("unexportedClass", c -> c.ldc(ClassDesc.of("jdk.internal.misc.VM")));
  }

  private void supertypes() {
    addSubclass("ofMissing", MISSING);
    addSubclass("ofFinal", CD_String);
    addSubclass("ofInterface", CD_List);
    addSubclass("ofSealed", TARGETS.nested("Sealed"));
    addSubclass("ofPackagePrivate", TARGETS.nested("NotPublic"));
    ClassDesc egg = program.helper("Egg", t -> t.withSuperclass(program.helperName("ofCycle")));
    addSubclass("ofCycle", egg);
    ClassDesc usurper =
        program.helper(
            "Usurper",
            t ->
                t.withFlags(ACC_INTERFACE | ACC_ABSTRACT)
                    .withMethod("notify", MTD_void, ACC_PUBLIC | ACC_ABSTRACT, _ -> {}));
    add("interfaceOverridesFinal", c -> c.ldc(usurper));
    ClassDesc implementor = program.helper("Implementor", t -> t.withInterfaceSymbols(EFFECTS));
    add("implementsAClass", c -> c.ldc(implementor));
  }

  private void fields() {
    add("missingField", c -> c.getstatic(EFFECTS, "gone", CD_int));
    add("fieldOfAnotherType", c -> c.getstatic(EFFECTS, "sharedInt", CD_long));
    add("missingFieldOfNull", c -> c.aconst_null().getfield(EFFECTS, "gone", CD_int));
    add("staticReadOfInstanceField", c -> c.getstatic(EFFECTS, "intField", CD_int));
    add("instanceReadOfStatic", c -> construct(c, EFFECTS).getfield(EFFECTS, "sharedInt", CD_int));
    add("privateField", c -> c.getstatic(TARGETS, "privateStatic", CD_int));
    add("packageField", c -> c.getstatic(TARGETS, "packageStatic", CD_int));
    add("protectedField", c -> c.getstatic(TARGETS, "protectedStatic", CD_int));
    add("finalStatic", c -> disturb(c.iload(0)).putstatic(TARGETS, "FINAL_STATIC", CD_int));
    add("finalField", c -> construct(c, TARGETS).iload(0).putfield(TARGETS, "finalField", CD_int));
  }

  private void methods() {
    add("argumentsRunFirst", c -> disturb(c.iload(0)).invokestatic(EFFECTS, "gone", type("(I)V")));
    add("missingMethodOfNull", c -> c.aconst_null().invokevirtual(EFFECTS, "gone", MTD_void));
    add("staticCallOfVirtual", c -> c.invokestatic(CD_String, "length", type("()I")));
    add(
        "virtualCallOfStatic",
        c -> construct(c, EFFECTS).iload(0).invokevirtual(EFFECTS, "disturb", type("(I)I")));
    add("virtualCallOfInterface", c -> c.aconst_null().invokevirtual(CD_List, "size", type("()I")));
    add("interfaceCallOfClass", c -> c.ldc("").invokeinterface(CD_String, "length", type("()I")));
    add("privateMethod", c -> c.invokestatic(TARGETS, "privateMethod", MTD_void));
    add("packageMethod", c -> c.invokestatic(TARGETS, "packageMethod", MTD_void));
    add("unboundNative", c -> c.invokestatic(TARGETS, "unbound", MTD_void));
    ClassDesc heir = program.helper("Heir", t -> t.withSuperclass(EFFECTS));
    add("constructorsAreNotInherited", c -> construct(c, heir));
  }

  private void addSubclass(String name, ClassDesc superclass) {
    ClassDesc subclass = program.helper(name, type -> type.withSuperclass(superclass));
    add("subclass_" + name, code -> code.ldc(subclass));
  }

  /** The faulty code runs after an effect and before another; input 3 goes around it. */
  private void add(String name, Consumer<CodeBuilder> faulty) {
    program.method(
        name,
        code -> {
          code.iload(0).iconst_3().isub();
          code.ifThen(
              then -> {
                disturb(then.iload(0));
                faulty.accept(then);
                disturb(then.iconst_1()).i2l().lreturn();
              });
          code.lconst_0().lreturn();
        });
  }
}
