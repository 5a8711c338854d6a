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

/** The methods of the program, or those of the JDK. */
  private static final class Watched {
    final Set<InlineCaches.Site> inliningSites = Collections.newSetFromMap(new WeakHashMap<>());
    volatile boolean isOn;
    final Assumption isOff = Assumption.create("no tool is watching");
  }

  /**
   * Asks before a call site copies or inlines a method. If a tool comes later, the site is told to
   * link again.
   */
  public synchronized boolean permitsInlining(GuestMethod callee, InlineCaches.Site site) {
    Watched group = isOfJdk(callee.owner()) ? jdk : program;
    if (group.isOn) {
      return isInvisible(callee);
    }
    group.inliningSites.add(site);
    return true;
  }

  /** Valid until a tool watches a method, for a shortcut that is too common to keep a list of. */
  public Assumption unwatched(GuestMethod method) {
    return (isOfJdk(method.owner()) ? jdk : program).isOff;
  }

  /** Notes that a tool watches the program's methods. */
  public void watchProgram() {
    turnOn(program);
  }

  /** Notes that a tool watches the JDK's methods. */
  public void watchJdk() {
    turnOn(jdk);
  }

  /** Notes that a tool wants events from a method, which sampling never does. */
  public void noteProbe(GuestMethod method) {
    turnOn(isOfJdk(method.owner()) ? jdk : program);
    noProbes.invalidate();
  }

  public boolean hasProbes() {
    return !noProbes.isValid();
  }

  private void turnOn(Watched group) {
    if (group.isOn) {
      return;
    }
    List<InlineCaches.Site> sites;
    synchronized (this) {
      group.isOn = true;
      group.isOff.invalidate();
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
