package dev.granita.verify;

import dev.granita.classfile.BadClassException;
import dev.granita.classfile.Bytecode;
import dev.granita.classfile.RawClassFile;
import java.lang.classfile.ClassFile;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The method that is being verified, the instruction that is reached, and the errors there. */
final class MethodBody {
  /** An entry of the exception table. {@code catchType} is a pool index, or 0 for any. */
  record Handler(int start, int end, int target, int catchType) {}

  final Subtyping subtyping;
  final ClassTypes types;
  final RawClassFile file;
  final String name;
  final int descriptor;
  final boolean isStatic;
  final int maxStack;
  final int maxLocals;
  final Bytecode code;
  final Handler[] handlers;

  /** Where the table of the code's own attributes is. */
  final int attributes;

  int bci;

  private MethodBody(Subtyping subtyping, int member, int attribute) {
    this.subtyping = subtyping;
    types = subtyping.types;
    file = types.file;
    isStatic = (file.u2(member) & ClassFile.ACC_STATIC) != 0;
    name = file.text(file.u2(member + 2));
    descriptor = file.u2(member + 4);
    maxStack = file.u2(attribute);
    maxLocals = file.u2(attribute + 2);
    code = new Bytecode(file.copy(attribute + 8, file.s4(attribute + 4)));
    int at = attribute + 8 + code.length();
    handlers = new Handler[file.u2(at)];
    at += 2;
    for (int i = 0; i < handlers.length; i++, at += 8) {
      handlers[i] = new Handler(file.u2(at), file.u2(at + 2), file.u2(at + 4), file.u2(at + 6));
    }
    attributes = at;
  }

  /** The body of the method that starts at the given position in the file, if it has one. */
  static @Nullable MethodBody at(Subtyping subtyping, int member) {
    int attribute = subtyping.types.file.findAttribute(member + 6, "Code");
    return attribute < 0 ? null : new MethodBody(subtyping, member, attribute);
  }

  boolean isConstructor() {
    return name.equals("<init>");
  }

  int typeCaughtBy(Handler handler) {
    return handler.catchType == 0 ? throwable() : types.classAt(handler.catchType);
  }

  int throwable() {
    return types.named("java/lang/Throwable");
  }

  /** The class of the object that an uninitialized type stands for. */
  int classUnderConstruction(int type) {
    return type == Types.UNINITIALIZED_THIS
        ? types.current
        : types.classAt(code.u2(Types.payloadOf(type) + 1));
  }

  void requireAssignable(int from, int to, String problem) {
    if (from != to && !subtyping.isAssignable(from, to)) {
      throw mismatch(problem, from, types.describe(to));
    }
  }

  BadClassException mismatch(String problem, int found, String expected) {
    String reason = "Type " + types.describe(found) + " is not assignable to " + expected;
    return new BadClassException(
        VerifyError.class, problem + details() + "  Reason:\n    " + reason + "\n");
  }

  BadClassException error(String problem) {
    return new BadClassException(VerifyError.class, problem + details());
  }

  BadClassException formatError(String problem) {
    return new BadClassException(ClassFormatError.class, problem + " in method " + this);
  }

  private String details() {
    String instruction =
        code.hasOpcodeAt(bci) ? code.opcodeAt(bci).name().toLowerCase(Locale.ROOT) : "<illegal>";
    return "\nException Details:\n  Location:\n    "
        + this
        + " @"
        + bci
        + ": "
        + instruction
        + "\n";
  }

  @Override
  public String toString() {
    return types.nameOf(types.current) + "." + name + file.text(descriptor);
  }
}
