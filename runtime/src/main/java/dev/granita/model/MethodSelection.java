package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Chooses the method that a call runs: JVMS 5.4.5 and 5.4.6. */
public final class MethodSelection {
  private MethodSelection() {}

  static GuestMethod select(GuestClass receiverClass, GuestMethod resolved) {
    if (resolved.owner().isInterface()) {
      checkImplements(receiverClass, resolved.owner());
    }
    if (!resolved.isVirtual() || !(receiverClass instanceof InstanceClass type)) {
      return resolved;
    }
    GuestMethod selected = overrider(type, resolved);
    if (selected == null) {
      selected = defaultMethod(type, resolved);
    }
    if (selected == null || selected.isAbstract()) {
      throw noImplementation(type, resolved, selected);
    }
    if (resolved.owner().isInterface() && !selected.isPublic()) {
      throw Throw.illegalAccess("'" + selected.describe() + "'");
    }
    return selected;
  }

  @TruffleBoundary
  public static void checkImplements(GuestClass receiverClass, GuestClass requested) {
    if (!receiverClass.isSubtypeOf(requested)) {
      throw Throw.incompatibleClassChange(
          "Class " + receiverClass + " does not implement the requested interface " + requested);
    }
  }

  /** The nearest method, from {@code start} up, that is or can override {@code resolved}. */
  private static @Nullable GuestMethod overrider(InstanceClass start, GuestMethod resolved) {
    for (InstanceClass type = start; type != null; type = type.superclass()) {
      GuestMethod method = type.members().method(resolved.name(), resolved.descriptor());
      if (method != null && canOverride(method, resolved)) {
        return method;
      }
    }
    return null;
  }

  public static boolean canOverride(GuestMethod lower, GuestMethod upper) {
    if (!lower.isVirtual() || !upper.isVirtual()) {
      return false;
    }
    if (upper.isPublic() || upper.isProtected() || lower.owner().isInSamePackage(upper.owner())) {
      return true;
    }
    for (InstanceClass type = lower.owner().superclass();
        type != null && type != upper.owner();
        type = type.superclass()) {
      GuestMethod between = type.members().method(upper.name(), upper.descriptor());
      if (between != null && canOverride(lower, between) && canOverride(between, upper)) {
        return true;
      }
    }
    return false;
  }

  /** The one default method that {@code type} inherits for {@code resolved}, if there is any. */
  public static @Nullable GuestMethod defaultMethod(InstanceClass type, GuestMethod resolved) {
    List<GuestMethod> candidates = maximallySpecific(type, resolved.name(), resolved.descriptor());
    candidates.removeIf(GuestMethod::isAbstract);
    if (candidates.size() > 1) {
      StringJoiner names = new StringJoiner(" ", "Conflicting default methods: ", "");
      for (GuestMethod candidate : candidates) {
        names.add(candidate.owner().name() + "." + candidate.name());
      }
      throw Throw.incompatibleClassChange(names.toString());
    }
    return candidates.isEmpty() ? null : candidates.getFirst();
  }

  /** The maximally-specific superinterface methods of JVMS 5.4.3.3. */
  public static List<GuestMethod> maximallySpecific(
      InstanceClass type, String name, String descriptor) {
    List<GuestMethod> declared = new ArrayList<>();
    for (InstanceClass each : type.allInterfaces()) {
      GuestMethod method = each.members().method(name, descriptor);
      if (method != null && method.isVirtual()) {
        declared.add(method);
      }
    }
    List<GuestMethod> specific = new ArrayList<>(declared);
    for (GuestMethod lower : declared) {
      specific.removeIf(upper -> lower.owner().allInterfaces().contains(upper.owner()));
    }
    return specific;
  }

  private static GuestException noImplementation(
      InstanceClass type, GuestMethod resolved, @Nullable GuestMethod selected) {
    InstanceClass owner = resolved.owner();
    String ownerKind =
        owner.isInterface() ? "interface" : owner.isAbstract() ? "abstract class" : "class";
    String message =
        "Receiver class "
            + type
            + " does not define or inherit an implementation of the resolved method '"
            + (resolved.isAbstract() ? "abstract " : "")
            + resolved.signature().describe(resolved.name())
            + "' of "
            + ownerKind
            + " "
            + owner
            + ".";
    if (selected != null && selected != resolved) {
      message += " Selected method is 'abstract " + selected.describe() + "'.";
    }
    return Throw.abstractMethod(message);
  }
}
