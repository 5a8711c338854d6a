package dev.granita.natives.trace;

import static java.util.Objects.requireNonNullElse;

import dev.granita.classfile.Bytecode;
import dev.granita.classfile.Signature;
import dev.granita.link.Verification;
import dev.granita.model.GuestMethod;
import dev.granita.verify.MethodAnalysis;
import java.lang.classfile.Opcode;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Says what an instruction could not do, and which expression was null, in HotSpot's words. */
final class NullPointerMessage {
  /** How many steps of a chain of fields and elements are spelled out. */
  private static final int MAX_STEPS = 5;

  /** In the order of {@code iaload} to {@code saload}, and so for the stores. */
  private static final List<String> ARRAYS =
      List.of("int", "long", "float", "double", "object", "byte/boolean", "char", "short");

  private final GuestMethod method;
  private final Bytecode code;
  private final MethodAnalysis analysis;
  private final OperandSources sources;

  private NullPointerMessage(GuestMethod method, int bci) {
    CodeAttribute attribute = (CodeAttribute) method.model().code().orElseThrow();
    this.method = method;
    code = new Bytecode(attribute);
    analysis = Verification.analyze(method);
    sources = new OperandSources(code, method.handlers(), analysis, bci);
  }

  /** Null if the instruction is not one that throws the exception, such as its constructor call. */
  static @Nullable String at(GuestMethod method, int bci) {
    return new NullPointerMessage(method, bci).describe(bci);
  }

  private @Nullable String describe(int bci) {
    String action = action(bci);
    // The reference that an instruction needs is always its deepest operand.
    String cause = action == null ? null : expression(bci, 0, MAX_STEPS);
    if (cause == null) {
      return action;
    }
    boolean isResult = code.opcodeAt(sources.sourceOf(bci, 0)).kind() == Opcode.Kind.INVOKE;
    return action
        + " because "
        + (isResult ? "the return value of \"" : "\"")
        + cause
        + "\" is null";
  }

  private @Nullable String action(int bci) {
    Opcode opcode = code.opcodeAt(bci);
    return switch (opcode) {
      case IALOAD, LALOAD, FALOAD, DALOAD, AALOAD, BALOAD, CALOAD, SALOAD ->
          "Cannot load from " + ARRAYS.get(opcode.bytecode() - Opcode.IALOAD.bytecode()) + " array";
      case IASTORE, LASTORE, FASTORE, DASTORE, AASTORE, BASTORE, CASTORE, SASTORE ->
          "Cannot store to " + ARRAYS.get(opcode.bytecode() - Opcode.IASTORE.bytecode()) + " array";
      case ARRAYLENGTH -> "Cannot read the array length";
      case ATHROW -> "Cannot throw exception";
      case MONITORENTER -> "Cannot enter synchronized block";
      case MONITOREXIT -> "Cannot exit synchronized block";
      case GETFIELD -> "Cannot read field \"" + memberName(bci) + "\"";
      case PUTFIELD -> "Cannot assign field \"" + memberName(bci) + "\"";
      case INVOKEVIRTUAL, INVOKESPECIAL, INVOKEINTERFACE ->
          memberName(bci).equals("<init>") ? null : "Cannot invoke \"" + callee(bci) + "\"";
      default -> null;
    };
  }

  /** An operand of the instruction at {@code user}, as source code might spell it. */
  private @Nullable String expression(int user, int operand, int steps) {
    int bci = steps == 0 ? OperandSources.UNKNOWN : sources.sourceOf(user, operand);
    if (bci == OperandSources.UNKNOWN) {
      return null;
    }
    Opcode opcode = code.opcodeAt(bci);
    return switch (opcode) {
      case ACONST_NULL -> "null";
      case ICONST_M1, ICONST_0, ICONST_1, ICONST_2, ICONST_3, ICONST_4, ICONST_5 ->
          Integer.toString(opcode.bytecode() - Opcode.ICONST_0.bytecode());
      case BIPUSH -> Integer.toString(code.s1(bci + 1));
      case SIPUSH -> Integer.toString(code.s2(bci + 1));
      case IALOAD, AALOAD ->
          requireNonNullElse(expression(bci, 0, steps - 1), "<array>")
              + "["
              + requireNonNullElse(expression(bci, 1, steps), "...")
              + "]";
      case GETSTATIC -> ownerName(bci) + "." + memberName(bci);
      case GETFIELD -> {
        String holder = expression(bci, 0, steps - 1);
        yield (holder == null ? "" : holder + ".") + memberName(bci);
      }
      case INVOKEVIRTUAL, INVOKESPECIAL, INVOKESTATIC, INVOKEINTERFACE -> callee(bci);
      default -> opcode.kind() == Opcode.Kind.LOAD ? variable(code.local(bci), bci, user) : null;
    };
  }

  private String variable(int local, int bci, int user) {
    String name = analysis.variableName(local, bci);
    if (name != null) {
      return name;
    } else if (!sources.isWritten(local, user)) {
      int next = method.isStatic() ? 0 : 1;
      if (local < next) {
        return "this";
      }
      for (int i = 0; i < method.signature().parameterCount(); i++) {
        next += method.signature().parameterKind(i).isWide() ? 2 : 1;
        if (local < next) {
          return "<parameter" + (i + 1) + ">";
        }
      }
    }
    return "<local" + local + ">";
  }

  private String callee(int bci) {
    StringJoiner text = new StringJoiner(", ", ownerName(bci) + "." + memberName(bci) + "(", ")");
    for (String parameter : Signature.parse(member(bci).type().stringValue()).parameters()) {
      text.add(abbreviate(Signature.sourceName(parameter)));
    }
    return text.toString();
  }

  private String ownerName(int bci) {
    String name = member(bci).owner().asInternalName().replace('/', '.');
    return name.equals("java.lang.Object") || name.equals("java.lang.String")
        ? abbreviate(name)
        : name;
  }

  /** HotSpot goes by the prefix, so a parameter of {@code StringBuilder} is shortened too. */
  private static String abbreviate(String type) {
    return type.startsWith("java.lang.Object") || type.startsWith("java.lang.String")
        ? type.substring("java.lang.".length())
        : type;
  }

  private String memberName(int bci) {
    return member(bci).name().stringValue();
  }

  private MemberRefEntry member(int bci) {
    return method
        .owner()
        .model()
        .constantPool()
        .entryByIndex(code.u2(bci + 1), MemberRefEntry.class);
  }
}
