package dev.granita.verify;

import dev.granita.classfile.BadClassException;
import dev.granita.classfile.Bytecode;
import dev.granita.classfile.ExceptionHandler;
import dev.granita.classfile.RawClassFile;
import java.lang.classfile.ClassFile;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The method that is being verified, the instruction that is reached, and the errors there. */
final class MethodBody {
  final Subtyping subtyping;
  final ClassTypes types;
  final RawClassFile file;
  final String name;
  final int descriptor;
  final boolean isStatic;
  final int maxStack;
  final int maxLocals;
  final Bytecode code;
  final ExceptionHandler[] handlers;

  /** Where the table of the code's own attributes is. */
  final int attributes;

  int bci;

  /** If wanted, two counts for each instruction: the words that it pops, and that it pushes. */
  int @Nullable [] wordsMoved;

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
    handlers = ExceptionHandler.tableOf(file, attribute);
    attributes = attribute + 10 + code.length() + 8 * handlers.length;
  }

  /** The body of the method that starts at the given position in the file, if it has one. */
  static @Nullable MethodBody at(Subtyping subtyping, int member) {
    int attribute = subtyping.types.file.findAttribute(member + 6, "Code");
    return attribute < 0 ? null : new MethodBody(subtyping, member, attribute);
  }

  boolean isConstructor() {
    return name.equals("<init>");
  }

  /** Where each entry of the tables of local variables is. */
  int[] variables() {
    int[] entries = {};
    int attribute = attributes + 2;
    for (int left = file.u2(attributes); left > 0; left--) {
      if (file.text(file.u2(attribute)).equals("LocalVariableTable")) {
        int known = entries.length;
        entries = Arrays.copyOf(entries, known + file.u2(attribute + 6));
        for (int i = known; i < entries.length; i++) {
          entries[i] = attribute + 8 + 10 * (i - known);
        }
      }
      attribute = file.endOfAttribute(attribute);
    }
    return entries;
  }

  int typeCaughtBy(ExceptionHandler handler) {
    return handler.catchType() == 0 ? throwable() : types.classAt(handler.catchType());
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
