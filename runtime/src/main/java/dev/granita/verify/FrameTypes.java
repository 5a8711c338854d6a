package dev.granita.verify;

import dev.granita.classfile.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the verifier knows of a frame just before an instruction. {@link MethodAnalysis} gives it.
 *
 * @param locals one type for each local variable; the one after a long or a double is unusable
 * @param stack one type for each value, whatever its width, from the bottom up. No instruction can
 *     pop an unusable value, so it and all beneath it are left out.
 */
public record FrameTypes(List<Type> locals, List<Type> stack) {
  /** The sorts of verification type. */
  public enum Sort {
    /** No instruction can read it, so it may hold anything. */
    UNUSABLE(Kind.VOID),
    INT(Kind.INT),
    FLOAT(Kind.FLOAT),
    LONG(Kind.LONG),
    DOUBLE(Kind.DOUBLE),
    NULL(Kind.REFERENCE),
    /** Null or an instance of the class. If that is an interface, it may be any object. */
    OBJECT(Kind.REFERENCE),
    /** An object of exactly the class, from {@code new}, that no constructor has run on. */
    UNINITIALIZED(Kind.REFERENCE),
    /** A constructor's receiver, of the class or a subclass, before it calls another one. */
    UNINITIALIZED_THIS(Kind.REFERENCE),
    /** What {@code jsr} pushes. */
    RETURN_ADDRESS(Kind.INT);

    private final Kind kind;

    Sort(Kind kind) {
      this.kind = kind;
    }

    /** The kind of the values at run time. */
    public Kind kind() {
      return kind;
    }
  }

  /**
   * A verification type.
   *
   * @param className for an object, initialized or not, the internal name of its class or array
   * @param bci the {@code new} of an uninitialized object, the start of a return address's
   *     subroutine, or else -1
   */
  public record Type(Sort sort, @Nullable String className, int bci) {
    public Kind kind() {
      return sort.kind();
    }
  }

  static FrameTypes of(MethodBody method, Frame frame) {
    List<Type> locals = new ArrayList<>();
    for (int i = 0; i < frame.locals.length; i++) {
      boolean isSplit = Types.isWide(frame.locals[i]) && frame.locals[i + 1] != Types.SECOND_HALF;
      locals.add(typeOf(method, isSplit ? Types.TOP : frame.locals[i]));
    }
    List<Type> stack = new ArrayList<>();
    for (int i = 0; i < frame.depth; i++) {
      if (frame.stack[i] == Types.TOP) {
        stack.clear();
      } else if (frame.stack[i] != Types.SECOND_HALF) {
        stack.add(typeOf(method, frame.stack[i]));
      }
    }
    return new FrameTypes(List.copyOf(locals), List.copyOf(stack));
  }

  private static Type typeOf(MethodBody method, int type) {
    Sort sort =
        switch (Types.tagOf(type)) {
          case Types.INT -> Sort.INT;
          case Types.FLOAT -> Sort.FLOAT;
          case Types.LONG -> Sort.LONG;
          case Types.DOUBLE -> Sort.DOUBLE;
          case Types.NULL -> Sort.NULL;
          case Types.CLASS -> Sort.OBJECT;
          case Types.UNINITIALIZED -> Sort.UNINITIALIZED;
          case Types.UNINITIALIZED_THIS -> Sort.UNINITIALIZED_THIS;
          case Types.RETURN_ADDRESS -> Sort.RETURN_ADDRESS;
          default -> Sort.UNUSABLE;
        };
    int named = Types.isUninitialized(type) ? method.classUnderConstruction(type) : type;
    return new Type(
        sort,
        Types.tagOf(named) == Types.CLASS ? method.types.nameOf(named) : null,
        sort == Sort.UNINITIALIZED || sort == Sort.RETURN_ADDRESS ? Types.payloadOf(type) : -1);
  }
}
