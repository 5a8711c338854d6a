package dev.granita.verify;

import dev.granita.classfile.BadClassException;
import dev.granita.classfile.RawClassFile;
import java.lang.classfile.ClassFile;

/** Verifies the methods of a class file that has passed the format checks. */
public final class Verifier {
  private Verifier() {}

  /**
   * Checks types from version 50 on, and infers them before. Version 50 itself gets a second chance
   * by inference, as JVMS 4.10 allows.
   *
   * @return whether some stack map declares {@code top} on the operand stack
   * @throws BadClassException if a method is unsafe
   */
  public static boolean verify(RawClassFile file, Hierarchy hierarchy) {
    Subtyping subtyping =
        new Subtyping(new ClassTypes(file, hierarchy.currentClass()), hierarchy, true);
    if (file.version() >= ClassFile.JAVA_6_VERSION) {
      try {
        return verifyMethods(subtyping, true);
      } catch (BadClassException e) {
        if (file.version() > ClassFile.JAVA_6_VERSION
            || e instanceof StackMaps.UndecodableException) {
          throw e;
        }
      }
    }
    return verifyMethods(subtyping, false);
  }

  private static boolean verifyMethods(Subtyping subtyping, boolean hasStackMaps) {
    RawClassFile file = subtyping.types.file;
    int list = file.methods();
    int member = list + 2;
    boolean hasUnusableOperands = false;
    for (int left = file.u2(list); left > 0; left--) {
      MethodBody method = MethodBody.at(subtyping, member);
      if (method != null && hasStackMaps) {
        hasUnusableOperands |= new TypeChecker(method).run();
      } else if (method != null) {
        new TypeInference(method).run();
      }
      member = file.endOfMember(member);
    }
    return hasUnusableOperands;
  }
}
