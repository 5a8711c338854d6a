package dev.granita.link;

import com.oracle.truffle.api.Assumption;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestModule;
import dev.granita.model.InstanceClass;
import java.lang.classfile.ClassFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * The one switch between speed and being seen. Profilers and debuggers know only call targets, so
 * while a tool watches a method, no call site may run that method's code in its own tree.
 */
public final class ToolWatch {
  private final Watched program = new Watched();
  private final Watched jdk = new Watched();

  private final Assumption noProbes = Assumption.create("no tool has a probe");

  /** What tools want of methods. It only ever grows. */
  public enum Interest {
    NONE,
    /** Samples of the stack. These miss a small method that calls nothing, once it is compiled. */
    SAMPLES,
    EVENTS
  }

  /** The methods of the program, or those of the JDK. */
  private static final class Watched {
    final Set<InlineCaches.Site> inliningSites = Collections.newSetFromMap(new WeakHashMap<>());
    final Assumption noEvents = Assumption.create("no tool wants events");
    volatile Interest interest = Interest.NONE;
  }

  private Watched groupOf(GuestMethod method) {
    return isOfJdk(method.owner()) ? jdk : program;
  }

  /**
   * Asks before a call site copies or inlines a method. If a tool comes later, the site is told to
   * link again. A leaf is a method that calls no other.
   */
  public synchronized boolean permitsInlining(
      GuestMethod callee, boolean isLeaf, InlineCaches.Site site) {
    Watched group = groupOf(callee);
    if (group.interest == Interest.EVENTS || (group.interest == Interest.SAMPLES && !isLeaf)) {
      return isInvisible(callee);
    }
    group.inliningSites.add(site);
    return true;
  }

  /** Valid while a leaf may be inlined, for a shortcut that is too common to keep a list of. */
  public Assumption unwatched(GuestMethod method) {
    return groupOf(method).noEvents;
  }

  /** Notes that a tool watches the program's methods, and perhaps the JDK's too. */
  public void watch(Interest interest, boolean includesJdk) {
    raise(program, interest);
    if (includesJdk) {
      raise(jdk, interest);
    }
  }

  /** Notes that a tool has put a probe on a method. */
  public void noteProbe(GuestMethod method) {
    raise(groupOf(method), Interest.EVENTS);
    noProbes.invalidate();
  }

  public boolean hasProbes() {
    return !noProbes.isValid();
  }

  private void raise(Watched group, Interest interest) {
    if (group.interest.compareTo(interest) >= 0) {
      return;
    }
    List<InlineCaches.Site> sites;
    synchronized (this) {
      group.interest = Collections.max(List.of(group.interest, interest));
      if (interest == Interest.EVENTS) {
        group.noEvents.invalidate();
      }
      sites = new ArrayList<>(group.inliningSites);
      group.inliningSites.clear();
    }
    sites.forEach(InlineCaches.Site::relink);
  }

  /** The application loader has some of the JDK's modules, such as the compiler's. */
  public static boolean isOfJdk(InstanceClass type) {
    if (type.loader().isPrivileged()) {
      return true;
    }
    GuestModule module = type.module();
    String name = module.name();
    return name != null && name.startsWith("jdk.");
  }

  /** Whether a method is glue that nobody wrote as part of a program. No tool ever sees those. */
  public static boolean isInvisible(GuestMethod method) {
    return method.isHidden()
        || method.owner().isGuestApi()
        || (method.accessFlags() & ClassFile.ACC_BRIDGE) != 0;
  }
}
