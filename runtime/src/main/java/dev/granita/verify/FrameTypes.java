package dev.granita.verify;

import dev.granita.classfile.BadClassException;
import dev.granita.classfile.Kind;
import dev.granita.classfile.RawClassFile;
import java.lang.classfile.ClassFile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the verifier knows of a frame just before an instruction.
 *
 * @param locals one type for each local variable; the one after a long or a double is unusable
 * @param stack one type for each value, whatever its width, from the bottom up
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

  /**
   * The types in a method of a class that is verified or trusted. Classes are loaded only for a
   * method that has no stack maps to rely on.
   *
   * @param methodIndex the method's position among those of the class file
   * @return null if the method has no instruction at {@code bci}, or nothing can reach it
   */
  public static @Nullable FrameTypes before(
      RawClassFile file, Hierarchy hierarchy, int methodIndex, int bci) {
    int member = file.methods() + 2;
    for (int i = 0; i < methodIndex; i++) {
      member = file.endOfMember(member);
    }
    // Only a full check tells whether the stack maps of version 50 are right.
    boolean comparesClasses = file.version() == ClassFile.JAVA_6_VERSION;
    ClassTypes types = new ClassTypes(file, hierarchy.currentClass());
    MethodBody method = MethodBody.at(new Subtyping(types, hierarchy, comparesClasses), member);
    if (method == null || bci < 0 || !new StaticConstraints(method).isInstruction(bci)) {
      return null;
    }
    Frame frame = frameBefore(method, bci);
    return frame == null ? null : of(method, frame);
  }

  private static @Nullable Frame frameBefore(MethodBody method, int bci) {
    if (hasSoundStackMaps(method)) {
      return new TypeChecker(method).runTo(bci);
    }
    TypeInference inference = new TypeInference(method);
    inference.run();
    return inference.frameBefore(bci);
  }

  /** Classes that the VM generates have no stack maps, whatever their version. */
  private static boolean hasSoundStackMaps(MethodBody method) {
    try {
      new TypeChecker(method).run();
      return true;
    } catch (BadClassException e) {
      return false;
    }
  }

  private static FrameTypes of(MethodBody method, Frame frame) {
    List<Type> locals = new ArrayList<>();
    for (int i = 0; i < frame.locals.length; i++) {
      boolean isSplit = Types.isWide(frame.locals[i]) && frame.locals[i + 1] != Types.SECOND_HALF;
      locals.add(typeOf(method, isSplit ? Types.TOP : frame.locals[i]));
    }
    List<Type> stack = new ArrayList<>();
    for (int i = 0; i < frame.depth; i++) {
      if (frame.stack[i] != Types.SECOND_HALF) {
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
