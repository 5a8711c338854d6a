package dev.granita.verify;

import static dev.granita.verify.ClassTypes.OBJECT;
import static dev.granita.verify.Types.ARRAY;
import static dev.granita.verify.Types.CLASS;
import static dev.granita.verify.Types.NULL;
import static dev.granita.verify.Types.TOP;
import static dev.granita.verify.Types.isArray;
import static dev.granita.verify.Types.tagOf;

/** How verification types relate. It loads a class only if the names leave the answer open. */
final class Subtyping {
  final ClassTypes types;
  final Hierarchy hierarchy;

  /** Without this, any class passes for any other, and so nothing is loaded to compare them. */
  private final boolean comparesClasses;

  Subtyping(ClassTypes types, Hierarchy hierarchy, boolean comparesClasses) {
    this.types = types;
    this.hierarchy = hierarchy;
    this.comparesClasses = comparesClasses;
  }

  /** Any object passes for an interface: the instructions that rely on one check at run time. */
  boolean isAssignable(int from, int to) {
    if (from == to || to == TOP) {
      return true;
    } else if (tagOf(to) != CLASS || !Types.isInitialized(from)) {
      return false;
    } else if (from == NULL || to == OBJECT || !comparesClasses) {
      return true;
    } else if (isArray(to)) {
      return isArray(from) && isAssignable(from - ARRAY, to - ARRAY);
    }
    String target = types.nameOf(to);
    if (hierarchy.isInterface(target)) {
      return !isArray(from) || isInterfaceOfArrays(to);
    }
    return !isArray(from) && hierarchy.isSubclass(types.nameOf(from), target);
  }

  private boolean isInterfaceOfArrays(int type) {
    return type == types.named("java/lang/Cloneable")
        || type == types.named("java/io/Serializable");
  }

  /** Whether the current class may use a member on an object of the given type: JVMS 4.10.1.8. */
  boolean passesProtectedCheck(int receiver, int member) {
    int owner = types.classAt(types.file.first(member));
    if (receiver == types.current || owner == types.current || isArray(owner) || !comparesClasses) {
      return true;
    }
    String name = types.file.memberName(member);
    String descriptor = types.file.text(types.file.memberDescriptor(member));
    if (!hierarchy.isProtectedElsewhere(types.nameOf(owner), name, descriptor)
        || (isArray(receiver) && owner == OBJECT && name.equals("clone"))) {
      return true;
    }
    return receiver != OBJECT && isAssignable(receiver, types.current);
  }

  /** The type of a variable that holds either of two: JVMS 4.10.2.2. */
  int merge(int first, int second) {
    if (first == second) {
      return first;
    } else if (!Types.isInitialized(first) || !Types.isInitialized(second)) {
      return TOP;
    } else if (first == NULL || second == NULL) {
      return first == NULL ? second : first;
    } else if (first == OBJECT || second == OBJECT) {
      return OBJECT;
    } else if (isArray(first) && isArray(second)) {
      int component = merge(first - ARRAY, second - ARRAY);
      return component == TOP ? OBJECT : component + ARRAY;
    } else if (isArray(first) || isArray(second)) {
      int other = isArray(first) ? second : first;
      return isInterfaceOfArrays(other) ? other : OBJECT;
    }
    return types.named(hierarchy.commonSuperclass(types.nameOf(first), types.nameOf(second)));
  }
}
