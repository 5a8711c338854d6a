package dev.granita.link;

import dev.granita.model.GuestLoader;
import dev.granita.model.InstanceClass;
import dev.granita.model.Throw;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Which loaders must agree on the class that a name stands for: JVMS 5.3.4. */
final class LoaderConstraints {
  private static final int FIRST_SWEEP = 1024;

  /** For each name, disjoint groups of loaders. A group holds its loaders weakly. */
  private final Map<String, List<Set<GuestLoader>>> groupsByName = new HashMap<>();

  private int nextSweep = FIRST_SWEEP;

  /** Only the JDK defines classes under {@code java/}, so no two loaders can differ on those. */
  private static boolean isUnique(String text, int nameStart) {
    return text.startsWith("java/", nameStart);
  }

  /** Where the next class name that loaders may differ on starts in a descriptor, or -1. */
  static int nextAmbiguousName(String descriptor, int from) {
    int at = descriptor.indexOf('L', from);
    while (at >= 0 && isUnique(descriptor, at + 1)) {
      at = descriptor.indexOf('L', descriptor.indexOf(';', at));
    }
    return at < 0 ? -1 : at + 1;
  }

  /**
   * Binds two loaders to agree on every class of a descriptor.
   *
   * @return the name of a class that they already differ on, if there is one
   */
  @Nullable String impose(String descriptor, GuestLoader first, GuestLoader second) {
    int start = first == second ? -1 : nextAmbiguousName(descriptor, 0);
    while (start >= 0) {
      int end = descriptor.indexOf(';', start);
      String name = descriptor.substring(start, end);
      InstanceClass known = first.loadedClass(name);
      if ((known == null || known != second.loadedClass(name)) && !join(name, first, second)) {
        return name;
      }
      start = nextAmbiguousName(descriptor, end);
    }
    return null;
  }

  private synchronized boolean join(String name, GuestLoader first, GuestLoader second) {
    sweepIfLarge();
    List<Set<GuestLoader>> groups = groupsByName.get(name);
    if (groups == null) {
      groups = new ArrayList<>(1);
      groupsByName.put(name, groups);
    }
    Set<GuestLoader> one = groupOf(groups, first);
    Set<GuestLoader> other = groupOf(groups, second);
    if (one == other) {
      return true;
    }
    InstanceClass oneClass = classOf(one, name);
    InstanceClass otherClass = classOf(other, name);
    if (oneClass != null && otherClass != null && oneClass != otherClass) {
      return false;
    }
    Set<GuestLoader> smaller = one.size() < other.size() ? one : other;
    (smaller == one ? other : one).addAll(smaller);
    smaller.clear();
    dropEmpty(groups);
    return true;
  }

  private static Set<GuestLoader> groupOf(List<Set<GuestLoader>> groups, GuestLoader loader) {
    for (Set<GuestLoader> group : groups) {
      if (group.contains(loader)) {
        return group;
      }
    }
    Set<GuestLoader> alone = Collections.newSetFromMap(new WeakHashMap<>(4));
    alone.add(loader);
    groups.add(alone);
    return alone;
  }

  private static @Nullable InstanceClass classOf(Set<GuestLoader> group, String name) {
    for (GuestLoader loader : group) {
      InstanceClass type = loader.loadedClass(name);
      if (type != null) {
        return type;
      }
    }
    return null;
  }

  private static boolean dropEmpty(List<Set<GuestLoader>> groups) {
    groups.removeIf(Set::isEmpty);
    return groups.isEmpty();
  }

  /** Forgets the names whose loaders are all gone, each time the table has doubled. */
  private void sweepIfLarge() {
    if (groupsByName.size() >= nextSweep) {
      groupsByName.values().removeIf(LoaderConstraints::dropEmpty);
      nextSweep = Math.max(FIRST_SWEEP, groupsByName.size() * 2);
    }
  }

  /** Records an initiating loader, and returns the class that then has the name there. */
  InstanceClass record(GuestLoader loader, InstanceClass type) {
    if (isUnique(type.name(), 0)) {
      return loader.record(type);
    }
    InstanceClass required;
    synchronized (this) {
      required = loader.loadedClass(type.name()) == null ? requiredOf(loader, type.name()) : null;
      if (required == null || required == type) {
        return loader.record(type);
      }
    }
    throw Throw.of(
        "java/lang/LinkageError",
        "loader constraint violation: loader %s wants to load %s %s. A different %s with the same name was previously loaded by %s. (%s)"
            .formatted(
                Whereabouts.nameOf(loader),
                Whereabouts.kindOf(type),
                type,
                Whereabouts.kindOf(required),
                Whereabouts.nameOf(required.loader()),
                Whereabouts.withParentLoader(required)));
  }

  private @Nullable InstanceClass requiredOf(GuestLoader loader, String name) {
    for (Set<GuestLoader> group : groupsByName.getOrDefault(name, List.of())) {
      if (group.contains(loader)) {
        return classOf(group, name);
      }
    }
    return null;
  }
}
