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
   * @throws BadClassException if a method is unsafe
   */
  public static void verify(RawClassFile file, Hierarchy hierarchy) {
    Subtyping subtyping =
        new Subtyping(new ClassTypes(file, hierarchy.currentClass()), hierarchy, true);
    if (file.version() >= ClassFile.JAVA_6_VERSION) {
      try {
        verifyMethods(subtyping, true);
        return;
      } catch (BadClassException e) {
        if (file.version() > ClassFile.JAVA_6_VERSION
            || e instanceof StackMaps.UndecodableException) {
          throw e;
        }
      }
    }
    verifyMethods(subtyping, false);
  }

  private static void verifyMethods(Subtyping subtyping, boolean hasStackMaps) {
    RawClassFile file = subtyping.types.file;
    int list = file.methods();
    int member = list + 2;
    for (int left = file.u2(list); left > 0; left--) {
      MethodBody method = MethodBody.at(subtyping, member);
      if (method != null && hasStackMaps) {
        new TypeChecker(method).run();
      } else if (method != null) {
        new TypeInference(method).run();
      }
      member = file.endOfMember(member);
    }
  }
}
