package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.classfile.Signature;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestField;
import dev.granita.model.GuestMember;
import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import java.lang.classfile.ClassFile;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The static or the instance members of a class that the host sees: the public ones of those of its
 * supertypes that are public and exported, or the application's and not private. A class that a
 * source declared hides only private ones.
 */
final class MemberTable {
  private static final String CONSTRUCTOR = "<init>";

  private final Border border;
  private final GuestClass type;
  private final boolean isStatic;
  private final Map<String, Member> found = new ConcurrentHashMap<>();

  MemberTable(Border border, GuestClass type, boolean isStatic) {
    this.border = border;
    this.type = type;
    this.isStatic = isStatic;
  }

  boolean isStatic() {
    return isStatic;
  }

  @TruffleBoundary
  @Nullable Member find(String name) {
    return name.equals(CONSTRUCTOR) ? null : lookUp(name);
  }

  @TruffleBoundary
  @Nullable Overloads constructors() {
    Member member =
        type instanceof InstanceClass named && !named.isAbstract() ? lookUp(CONSTRUCTOR) : null;
    return member == null ? null : member.methods;
  }

  private @Nullable Member lookUp(String name) {
    Member known = found.get(name);
    return known != null ? known : found.computeIfAbsent(name, this::collect);
  }

  @TruffleBoundary
  Set<String> names() {
    Set<String> names = new LinkedHashSet<>();
    for (GuestMember member : visibleMembers()) {
      names.add(member.name());
    }
    names.remove(CONSTRUCTOR);
    return names;
  }

  private @Nullable Member collect(String name) {
    GuestField field = null;
    Map<List<String>, GuestMethod> methods = new LinkedHashMap<>();
    for (GuestMember member : visibleMembers()) {
      if (!isCalled(member, name)) {
        continue;
      }
      if (member instanceof GuestMethod method) {
        methods.putIfAbsent(method.signature().parameters(), method);
      } else if (field == null) {
        field = (GuestField) member;
      }
    }
    if (methods.isEmpty()) {
      return field == null ? null : new Member(border, field, null);
    }
    return new Member(border, field, new Overloads(border, type, name, methods.values()));
  }

  /** As for a host method, a name such as {@code max(int,int)} picks one overload. */
  private static boolean isCalled(GuestMember member, String name) {
    if (!(member instanceof GuestMethod method) || method.isConstructor() || !name.endsWith(")")) {
      return member.name().equals(name);
    }
    StringJoiner full = new StringJoiner(",", method.name() + "(", ")");
    method.signature().parameters().forEach(each -> full.add(Signature.sourceName(each)));
    return full.toString().equals(name);
  }

  /** A member comes before those that it hides or overrides. */
  private List<GuestMember> visibleMembers() {
    List<GuestMember> members = new ArrayList<>();
    for (InstanceClass owner : visibleOwners()) {
      for (GuestField field : owner.members().fields()) {
        if (field.isStatic() == isStatic && isVisible(field)) {
          members.add(field);
        }
      }
      for (GuestMethod method : owner.members().methods()) {
        if (belongs(method) && isVisible(method) && !method.isSignaturePolymorphic()) {
          members.add(method);
        }
      }
    }
    return members;
  }

  private boolean belongs(GuestMethod method) {
    if (method.isVirtual()) {
      return !isStatic;
    }
    boolean isInherited = !method.isConstructor() && !method.owner().isInterface();
    return isStatic && !method.name().equals("<clinit>") && (isInherited || method.owner() == type);
  }

  /** A visible class makes what it inherits visible too. */
  private Set<InstanceClass> visibleOwners() {
    InstanceClass start = type instanceof InstanceClass named ? named : type.superclass();
    Set<InstanceClass> owners = new LinkedHashSet<>();
    if (start == null || (isStatic && !isVisible(start))) {
      return owners;
    }
    for (InstanceClass each = start; each != null; each = each.superclass()) {
      if (!owners.isEmpty() || isVisible(each)) {
        owners.add(each);
      }
    }
    List<InstanceClass> direct = new ArrayList<>(owners);
    start.allInterfaces().stream().filter(MemberTable::isVisible).forEach(direct::add);
    for (InstanceClass each : direct) {
      owners.add(each);
      owners.addAll(each.allInterfaces());
    }
    return owners;
  }

  static boolean isVisible(InstanceClass type) {
    if (isOfApplication(type)) {
      return !Modifier.isPrivate(type.modifiers());
    }
    return Modifier.isPublic(type.modifiers())
        && type.module().exports(type.packageName(), type.loader().unnamedModule());
  }

  private static boolean isVisible(GuestMember member) {
    // The implicit constructor of a class that is not public is not public either.
    boolean isAsOpenAsItsClass =
        member.name().equals(CONSTRUCTOR)
            && !Modifier.isPublic(member.owner().modifiers())
            && !Modifier.isPrivate(member.accessFlags());
    return showsMember(
        member.owner(), member.accessFlags() | (isAsOpenAsItsClass ? Modifier.PUBLIC : 0));
  }

  private static boolean isOfApplication(InstanceClass type) {
    return !type.module().isNamed() && !type.loader().isBoot() && !type.isHidden();
  }

  private static boolean isFromSource(InstanceClass type) {
    return type.loader().isForSources() && !type.isHidden();
  }

  /** Whether a visible class shows a member that has the given flags. */
  static boolean showsMember(InstanceClass owner, int flags) {
    return (flags & ClassFile.ACC_SYNTHETIC) == 0
        && (Modifier.isPublic(flags) || (!Modifier.isPrivate(flags) && isFromSource(owner)));
  }
}
