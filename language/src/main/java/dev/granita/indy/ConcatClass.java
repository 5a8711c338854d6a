package dev.granita.indy;

import dev.granita.classfile.Kind;
import dev.granita.link.Classes;
import dev.granita.model.GuestClass;
import dev.granita.model.LinkedCall;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.constantpool.LoadableConstantEntry;
import java.lang.classfile.constantpool.StringEntry;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code StringConcatFactory}. Like the JDK's, the class is in {@code java.lang}, where it can join
 * two strings with one allocation. It names none of the caller's types.
 */
final class ConcatClass extends SiteClass {
  private static final char OPERAND = '\1';
  private static final char CONSTANT = '\2';
  private static final int MAX_SLOTS = 200;

  /** Up to here, joining in pairs copies no more often than a builder, and runs less code. */
  private static final int MAX_PAIRWISE_PARTS = 3;

  private static final ClassDesc STRING = ConstantDescs.CD_String;
  private static final ClassDesc HELPER = ClassDesc.of("java.lang.StringConcatHelper");

  /** A constant text, or else the operand with the given index. */
  private record Part(@Nullable String text, int operand) {}

  private final List<Part> parts;

  private ConcatClass(Classes classes, CallType type, List<Part> parts) {
    super(classes, classes.bootClass("java/lang/String"), "$$StringConcat", type);
    this.parts = parts;
  }

  static @Nullable LinkedCall linkPlain(Site site) {
    CallType type = site.resolveType();
    return link(site, type, String.valueOf(OPERAND).repeat(type.arity()), site.arguments());
  }

  static @Nullable LinkedCall linkRecipe(Site site) {
    List<LoadableConstantEntry> arguments = site.arguments();
    return !arguments.isEmpty() && arguments.getFirst() instanceof StringEntry recipe
        ? link(
            site, site.resolveType(), recipe.stringValue(), arguments.subList(1, arguments.size()))
        : null;
  }

  private static @Nullable LinkedCall link(
      Site site, CallType type, String recipe, List<LoadableConstantEntry> constants) {
    List<Part> parts = parse(recipe, type.arity(), constants);
    int slots = 0;
    for (GuestClass parameter : type.parameters()) {
      slots += parameter.kind().isWide() ? 2 : 1;
    }
    return parts == null
            || parts.isEmpty()
            || slots > MAX_SLOTS
            || !CallType.isBootClass(type.result(), "java/lang/String")
        ? null
        : new ConcatClass(site.classes(), type, parts).toCall();
  }

  private static @Nullable List<Part> parse(
      String recipe, int arity, List<LoadableConstantEntry> constants) {
    List<Part> parts = new ArrayList<>();
    int operands = 0;
    int used = 0;
    for (int at = 0; at < recipe.length(); ) {
      int start = at++;
      if (recipe.charAt(start) == OPERAND) {
        parts.add(new Part(null, operands++));
      } else if (recipe.charAt(start) == CONSTANT) {
        if (used == constants.size() || !(constants.get(used++) instanceof StringEntry text)) {
          return null;
        }
        parts.add(new Part(text.stringValue(), -1));
      } else {
        while (at < recipe.length()
            && recipe.charAt(at) != OPERAND
            && recipe.charAt(at) != CONSTANT) {
          at++;
        }
        parts.add(new Part(recipe.substring(start, at), -1));
      }
    }
    return operands == arity && used == constants.size() ? parts : null;
  }

  @Override
  MethodTypeDesc targetType() {
    ClassDesc[] erased = new ClassDesc[type.arity()];
    for (int i = 0; i < erased.length; i++) {
      GuestClass operand = type.parameter(i);
      erased[i] = operand == type.result() ? STRING : CallType.kindOf(operand).upperBound();
    }
    return MethodTypeDesc.of(STRING, erased);
  }

  @Override
  void emitTarget(CodeBuilder code) {
    Part first = parts.getFirst();
    if (parts.size() > MAX_PAIRWISE_PARTS) {
      emitBuilder(code);
    } else if (parts.size() == 1
        && (first.text != null || type.parameter(first.operand).kind() == Kind.REFERENCE)) {
      // The result must be a new object: JLS 15.18.1.
      emitString(code, first);
      code.invokestatic(HELPER, "newStringOf", MethodTypeDesc.of(STRING, ConstantDescs.CD_Object));
    } else {
      emitString(code, first);
      for (int i = 1; i < parts.size(); i++) {
        emitString(code, parts.get(i));
        code.invokestatic(HELPER, "doConcat", MethodTypeDesc.of(STRING, STRING, STRING));
      }
    }
    code.areturn();
  }

  private void emitString(CodeBuilder code, Part part) {
    if (part.text != null) {
      code.ldc(part.text);
    } else {
      TextCode.stringify(code, load(code, part));
    }
  }

  private void emitBuilder(CodeBuilder code) {
    int capacity = 0;
    for (Part part : parts) {
      capacity += part.text != null ? part.text.length() : TextCode.VALUE_LENGTH;
    }
    TextCode.newBuilder(code, capacity);
    for (Part part : parts) {
      if (part.text != null) {
        TextCode.append(code, part.text);
      } else {
        TextCode.append(code, load(code, part));
      }
    }
    TextCode.finishBuilder(code);
  }

  private GuestClass load(CodeBuilder code, Part part) {
    GuestClass operand = type.parameter(part.operand);
    code.loadLocal(CallType.kindOf(operand), code.parameterSlot(part.operand));
    return operand;
  }
}
