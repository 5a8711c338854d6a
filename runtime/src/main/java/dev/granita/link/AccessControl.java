package dev.granita.link;

import dev.granita.model.ArrayClass;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestException;
import dev.granita.model.GuestMember;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestModule;
import dev.granita.model.InstanceClass;
import dev.granita.model.Throw;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.ClassEntry;
import java.util.List;

/** Who may use which class and member: JVMS 5.4.4. */
public final class AccessControl {
  private AccessControl() {}

  public static void checkClass(InstanceClass accessor, GuestClass target) {
    if ((target instanceof ArrayClass array ? array.element() : target)
        instanceof InstanceClass type) {
      if (!isVisible(accessor, type)) {
        throw Throw.illegalAccess(
            "failed to access class "
                + type
                + " from class "
                + accessor
                + " ("
                + Whereabouts.of(type, accessor)
                + ")");
      }
      checkModules(accessor, type, "");
    }
  }

  static void checkSupertype(InstanceClass type, InstanceClass supertype) {
    String role = supertype.isInterface() ? "superinterface" : "superclass";
    if (!isVisible(type, supertype)) {
      String adjective = supertype.isAbstract() && !supertype.isInterface() ? "abstract " : "";
      throw Throw.illegalAccess(
          "class "
              + type
              + " cannot access its "
              + adjective
              + role
              + " "
              + supertype
              + " ("
              + Whereabouts.of(type, supertype)
              + ")");
    }
    checkModules(
        type,
        supertype,
        supertype.isInterface()
            ? "superinterface check failed: "
            : "superclass access check failed: ");
  }

  private static boolean isVisible(InstanceClass accessor, InstanceClass type) {
    return (type.accessFlags() & ClassFile.ACC_PUBLIC) != 0 || accessor.isInSamePackage(type);
  }

  private static void checkModules(InstanceClass accessor, InstanceClass type, String prefix) {
    GuestModule from = accessor.module();
    GuestModule to = type.module();
    if (from == to || (from.reads(to) && to.exports(type.packageName(), from))) {
      return;
    }
    String reason =
        from.reads(to)
            ? to + " does not export " + type.packageName().replace('/', '.') + " to " + from
            : from + " does not read " + to;
    throw Throw.illegalAccess(
        prefix
            + "class "
            + accessor
            + " (in "
            + from
            + ") cannot access class "
            + type
            + " (in "
            + to
            + ") because "
            + reason);
  }

  /** Checks the use of a member that was found through the class {@code named}. */
  public static void checkMember(InstanceClass accessor, GuestClass named, GuestMember member) {
    if (isAccessible(accessor, named, member)) {
      return;
    }
    String access = member.isPrivate() ? "private " : member.isProtected() ? "protected " : "";
    String what =
        member instanceof GuestMethod method
            ? (method.isAbstract() ? "abstract " : "")
                + access
                + "method '"
                + method.describe()
                + "'"
            : access + "field " + member;
    throw Throw.illegalAccess(
        "class "
            + accessor
            + " tried to access "
            + what
            + " ("
            + Whereabouts.of(accessor, member.owner())
            + ")");
  }

  private static boolean isAccessible(
      InstanceClass accessor, GuestClass named, GuestMember member) {
    InstanceClass owner = member.owner();
    if (member.isPublic() || accessor == owner) {
      return true;
    } else if (member.isPrivate()) {
      return accessor.nestHost() == owner.nestHost();
    } else if (accessor.isInSamePackage(owner)
        || (named instanceof ArrayClass && member.name().equals("clone"))) {
      return true;
    }
    return member.isProtected()
        && accessor.isSubtypeOf(owner)
        && (member.isStatic() || named.isSubtypeOf(accessor) || accessor.isSubtypeOf(named));
  }

  /** A class whose claimed host is missing, or does not claim it back, is its own host. */
  static InstanceClass findNestHost(InstanceClass type) {
    var claim = type.model().findAttribute(Attributes.nestHost());
    if (claim.isEmpty() || type.isHidden()) {
      return type;
    }
    GuestClass claimed;
    try {
      claimed = type.constants().classAt(claim.get().nestHost().index());
    } catch (GuestException e) {
      if (e.is("java/lang/VirtualMachineError")) {
        throw e;
      }
      return type;
    }
    if (claimed instanceof InstanceClass host && host.isInSamePackage(type)) {
      var members = host.model().findAttribute(Attributes.nestMembers());
      if (members.isPresent() && lists(members.get().nestMembers(), type)) {
        return host;
      }
    }
    return type;
  }

  static boolean lists(List<ClassEntry> entries, InstanceClass type) {
    for (ClassEntry entry : entries) {
      if (entry.name().equalsString(type.name())) {
        return true;
      }
    }
    return false;
  }
}
