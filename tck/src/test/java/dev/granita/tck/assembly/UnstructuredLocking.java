package dev.granita.tck.assembly;

import static dev.granita.tck.assembly.AssembledProgram.type;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.classfile.ClassFile.ACC_SYNCHRONIZED;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_Throwable;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.function.Consumer;

/**
 * Methods that do not exit just the monitors that they enter. Each gets two objects and an int.
 * Some also run as a synchronized method, for which the first object is its own monitor.
 */
final class UnstructuredLocking {
  private static final MethodTypeDesc CASE = type("(Ljava/lang/Object;Ljava/lang/Object;I)I");
  private static final ClassDesc ILLEGAL_STATE =
      ClassDesc.of("java.lang.IllegalMonitorStateException");

  private final AssembledProgram program = new AssembledProgram("UnstructuredLocking");

  private UnstructuredLocking() {}

  static AssembledProgram program() {
    var cases = new UnstructuredLocking();
    cases.addBothWays("exitOnly", code -> divide(code.aload(0).monitorexit()));
    cases.add("exitWhatTheCallerHolds", code -> divide(code.aload(1).monitorexit()));
    cases.addBothWays("enterOnly", code -> divide(code.aload(0).monitorenter()));
    cases.addBothWays(
        "exitThenEnter", code -> divide(code.aload(0).monitorexit().aload(0).monitorenter()));
    cases.add("exitNull", code -> divide(code.aconst_null().monitorexit()));
    cases.add("outOfOrder", UnstructuredLocking::outOfOrder);
    cases.addBothWays("noHandler", UnstructuredLocking::noHandler);
    cases.add("variableChanges", UnstructuredLocking::variableChanges);
    cases.add("inALoop", UnstructuredLocking::inALoop);
    cases.addBothWays("handlerCoversTheReturn", UnstructuredLocking::handlerCoversTheReturn);
    return cases.program;
  }

  private void add(String name, Consumer<CodeBuilder> body) {
    add(name, ACC_STATIC, body);
  }

  private void addBothWays(String name, Consumer<CodeBuilder> body) {
    add(name, body);
    add(name + "Synchronized", ACC_STATIC | ACC_SYNCHRONIZED, body);
  }

  /** The result shows what the case returned or threw, and which locks are held afterwards. */
  private void add(String name, int flags, Consumer<CodeBuilder> body) {
    ClassDesc owner = program.helper(name, type -> type.withMethodBody("run", CASE, flags, body));
    program.method(
        name,
        code -> {
          code.ldc(owner).astore(1).iconst_0().anewarray(CD_Object).dup().astore(2).monitorenter();
          Label start = code.newBoundLabel();
          code.aload(1).aload(2).iload(0).invokestatic(owner, "run", CASE);
          Label end = code.newBoundLabel();
          code.istore(3).aload(2).monitorexit().iload(3);
          showLock(showLock(code, 1), 2).i2l().lreturn();
          code.exceptionCatch(start, end, code.newBoundLabel(), CD_Throwable);
          code.instanceOf(ILLEGAL_STATE).sipush(1000).iadd().goto_(end);
        });
  }

  private static CodeBuilder showLock(CodeBuilder code, int variable) {
    return code.bipush(10)
        .imul()
        .aload(variable)
        .invokestatic(ClassDesc.of("java.lang.Thread"), "holdsLock", type("(Ljava/lang/Object;)Z"))
        .iadd();
  }

  /** Returns, or throws if the input is 1. */
  private static void divide(CodeBuilder code) {
    quotient(code).ireturn();
  }

  private static CodeBuilder quotient(CodeBuilder code) {
    return code.bipush(100).iload(2).iconst_1().isub().idiv();
  }

  private static void outOfOrder(CodeBuilder code) {
    code.aload(0).monitorenter().aload(1).monitorenter();
    divide(code.aload(0).monitorexit().aload(1).monitorexit());
  }

  private static void noHandler(CodeBuilder code) {
    quotient(code.aload(0).monitorenter()).aload(0).monitorexit().ireturn();
  }

  private static void variableChanges(CodeBuilder code) {
    divide(code.aload(0).monitorenter().aload(1).astore(0).aload(0).monitorexit());
  }

  /** Enters as often as the input's low bits say, and exits twice. */
  private static void inALoop(CodeBuilder code) {
    code.iload(2).iconst_3().iand().istore(3);
    Label done = code.newLabel();
    Label again = code.newBoundLabel();
    code.iload(3).ifeq(done).aload(1).monitorenter().iinc(3, -1).goto_(again);
    divide(code.labelBinding(done).aload(1).monitorexit().aload(1).monitorexit());
  }

  private static void handlerCoversTheReturn(CodeBuilder code) {
    code.aload(1).monitorenter();
    Label start = code.newBoundLabel();
    code.iconst_1().ireturn();
    Label handler = code.newBoundLabel();
    code.pop().aload(1).monitorexit().iconst_2().ireturn();
    code.exceptionCatch(start, handler, handler, ILLEGAL_STATE);
  }
}
