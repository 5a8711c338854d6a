package dev.granita.link;

import dev.granita.classfile.BadClassException;
import dev.granita.classfile.RawClassFile;
import dev.granita.model.GuestMember;
import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import dev.granita.model.Throw;
import dev.granita.verify.FrameTypes;
import dev.granita.verify.Hierarchy;
import dev.granita.verify.MethodAnalysis;
import dev.granita.verify.Verifier;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs the verifier on a class, and answers its questions from that class's loader. */
public final class Verification implements Hierarchy {
  private final InstanceClass current;

  private Verification(InstanceClass current) {
    this.current = current;
  }

  static void verify(InstanceClass type) {
    try {
      if (Verifier.verify(RawClassFile.of(type.model()), new Verification(type))) {
        type.markUnusableOperands();
      }
    } catch (BadClassException e) {
      throw Throw.of(e.errorName(), e.getMessage());
    }
  }

  /**
   * The verifier's types before an instruction of any method. It links the method's class, and
   * verifies the method anew, so keep the answer.
   *
   * @return null if the method has no instruction at {@code bci}, or nothing can reach it
   */
  public static @Nullable FrameTypes frameTypes(GuestMethod method, int bci) {
    return method.model().code().isEmpty() ? null : analyze(method).typesBefore(bci);
  }

  /** Verifies anew a method that has code, for what that finds out. It links the method's class. */
  public static MethodAnalysis analyze(GuestMethod method) {
    method.owner().link();
    return analyzeVerified(method);
  }

  static MethodAnalysis analyzeVerified(GuestMethod method) {
    InstanceClass owner = method.owner();
    try {
      return new MethodAnalysis(
          RawClassFile.of(owner.model()), new Verification(owner), method.index());
    } catch (BadClassException e) {
      throw Throw.of(e.errorName(), e.getMessage());
    }
  }

  private InstanceClass load(String name) {
    if (name.equals(current.name())) {
      return current;
    }
    InstanceClass known = current.loader().loadedClass(name);
    return known != null ? known : (InstanceClass) current.constants().typeOf("L" + name + ";");
  }

  @Override
  public String currentClass() {
    return current.name();
  }

  @Override
  public boolean isInterface(String name) {
    return load(name).isInterface();
  }

  @Override
  public boolean isSubclass(String name, String ancestor) {
    return load(name).isSubtypeOf(load(ancestor));
  }

  @Override
  public String commonSuperclass(String first, String second) {
    InstanceClass common = load(second);
    InstanceClass other = load(first);
    while (common.isInterface() || !other.isSubtypeOf(common)) {
      common = Objects.requireNonNull(common.superclass());
    }
    return common.name();
  }

  @Override
  public boolean declaresField(String name, String descriptor) {
    return current.members().field(name, descriptor) != null;
  }

  @Override
  public boolean isProtectedElsewhere(String owner, String name, String descriptor) {
    InstanceClass named = current.superclass();
    while (named != null && !named.name().equals(owner)) {
      named = named.superclass();
    }
    if (named == null) {
      return false;
    }
    GuestMember member =
        descriptor.startsWith("(")
            ? MemberLookup.findMethod(named, name, descriptor)
            : MemberLookup.findField(named, name, descriptor);
    return member != null && member.isProtected() && !current.isInSamePackage(member.owner());
  }
}
