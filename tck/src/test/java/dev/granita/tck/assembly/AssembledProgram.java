package dev.granita.tck.assembly;

import static java.lang.classfile.ClassFile.ACC_PROTECTED;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.io.IOException;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassHierarchyResolver.ClassHierarchyInfo;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.instruction.SwitchCase;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * A guest program made of static methods from {@code int} to {@code long}. Its base class, {@code
 * guest.support.Subject}, calls each with a range of inputs and prints the results.
 */
public final class AssembledProgram {
  public static final ClassDesc EFFECTS = ClassDesc.of("guest.support.Effects");

  private static final ClassDesc SUBJECT = ClassDesc.of("guest.support.Subject");
  private static final MethodTypeDesc METHOD = type("(I)J");
  private static final ClassFile ASSEMBLER =
      ClassFile.of(
          ClassFile.ClassHierarchyResolverOption.of(
              ClassHierarchyResolver.defaultResolver()
                  .orElse(_ -> ClassHierarchyInfo.ofClass(CD_Object))));

  private final String name;
  private final int version;
  private final Map<String, Consumer<CodeBuilder>> methods = new LinkedHashMap<>();
  private final Map<String, byte[]> classFiles = new LinkedHashMap<>();

  public AssembledProgram(String simpleName) {
    this(simpleName, ClassFile.latestMajorVersion());
  }

  AssembledProgram(String simpleName, int version) {
    this.name = "guest.assembled." + simpleName;
    this.version = version;
  }

  /** The programs that run beside those written in Java. */
  public static List<AssembledProgram> corpus() {
    return List.of(
        StackShuffles.program(),
        UnusableOperands.program(),
        LocalSlots.program(),
        ControlFlow.program(),
        LargeMethods.program(),
        Handlers.program(),
        Subroutines.program(),
        UnstructuredLocking.program(),
        SmallIntegers.program(),
        Constants.program(),
        LinkageErrors.program(),
        MethodSelection.program());
  }

  public static MethodTypeDesc type(String descriptor) {
    return MethodTypeDesc.ofDescriptor(descriptor);
  }

  /** Calls {@code Effects.disturb} on the int on top of the stack. */
  public static CodeBuilder disturb(CodeBuilder code) {
    return code.invokestatic(EFFECTS, "disturb", type("(I)I"));
  }

  /** Gives a class its superclass, and a public constructor that only calls that of the same. */
  static ClassBuilder extend(ClassBuilder type, ClassDesc superclass) {
    return type.withSuperclass(superclass)
        .withMethodBody(
            INIT_NAME,
            MTD_void,
            ACC_PUBLIC,
            code -> code.aload(0).invokespecial(superclass, INIT_NAME, MTD_void).return_());
  }

  static CodeBuilder construct(CodeBuilder code, ClassDesc type) {
    return code.new_(type).dup().invokespecial(type, INIT_NAME, MTD_void);
  }

  public String name() {
    return name;
  }

  public void method(String methodName, Consumer<CodeBuilder> body) {
    methods.put(methodName, body);
  }

  /** The name that {@link #helper} gives a class. */
  public ClassDesc helperName(String simpleName) {
    return ClassDesc.of(name + "$" + simpleName);
  }

  /** Adds a class for the methods to use. */
  public ClassDesc helper(String simpleName, Consumer<ClassBuilder> content) {
    return helper(simpleName, ClassFile.StackMapsOption.STACK_MAPS_WHEN_REQUIRED, content);
  }

  ClassDesc helper(String simpleName, ClassFile.Option option, Consumer<ClassBuilder> content) {
    ClassDesc helper = helperName(simpleName);
    classFiles.put(
        name + "$" + simpleName, assemble(ASSEMBLER.withOptions(option), helper, content));
    return helper;
  }

  public void writeTo(Path directory) throws IOException {
    classFiles.put(name, assemble(ASSEMBLER, ClassDesc.of(name), this::fill));
    for (var entry : classFiles.entrySet()) {
      Path file = directory.resolve(entry.getKey().replace('.', '/') + ".class");
      Files.createDirectories(file.getParent());
      Files.write(file, entry.getValue());
    }
  }

  private byte[] assemble(ClassFile assembler, ClassDesc type, Consumer<ClassBuilder> content) {
    return assembler.build(type, builder -> content.accept(builder.withVersion(version, 0)));
  }

  private void fill(ClassBuilder type) {
    extend(type, SUBJECT);
    methods.forEach((method, body) -> type.withMethodBody(method, METHOD, ACC_STATIC, body));
    type.withMethodBody("dispatch", type("(II)J"), ACC_PROTECTED, this::dispatch);
    type.withMethodBody(
        "main",
        type("([Ljava/lang/String;)V"),
        ACC_PUBLIC | ACC_STATIC,
        code ->
            construct(code, ClassDesc.of(name))
                .ldc(String.join(",", methods.keySet()))
                .invokevirtual(ClassDesc.of(name), "runAll", type("(Ljava/lang/String;)V"))
                .return_());
  }

  private void dispatch(CodeBuilder code) {
    List<String> names = List.copyOf(methods.keySet());
    List<SwitchCase> cases =
        IntStream.range(0, names.size()).mapToObj(i -> SwitchCase.of(i, code.newLabel())).toList();
    code.iload(1).tableswitch(cases.getFirst().target(), cases);
    for (SwitchCase each : cases) {
      code.labelBinding(each.target()).iload(2);
      code.invokestatic(ClassDesc.of(name), names.get(each.caseValue()), METHOD).lreturn();
    }
  }
}
