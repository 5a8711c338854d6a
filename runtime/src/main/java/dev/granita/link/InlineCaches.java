package dev.granita.link;

import dev.granita.model.ArrayClass;
import dev.granita.model.GuestClass;
import dev.granita.model.InstanceClass;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * The call sites whose caches keep alive a class that could otherwise be unloaded. Compiled code
 * needs those caches to be strong, so they are emptied when the program asks for a collection.
 */
public final class InlineCaches {
  /** A call site. */
  public interface Site {
    /** Forgets all that the site has seen. */
    void relink();
  }

  private final Set<Site> sites = Collections.newSetFromMap(new WeakHashMap<>());

  InlineCaches() {}

  /** Notes that a site in the code of {@code owner} has cached the given class. */
  public void note(Site site, InstanceClass owner, GuestClass cached) {
    GuestClass element = cached instanceof ArrayClass array ? array.element() : cached;
    if (element instanceof InstanceClass type && mayOutlive(owner, type)) {
      synchronized (this) {
        sites.add(site);
      }
    }
  }

  /**
   * The hidden classes of lambdas and lambda forms are trusted, and live as long as their users.
   */
  private static boolean mayOutlive(InstanceClass owner, InstanceClass type) {
    if (type.isHidden() && !type.origin().isTrusted()) {
      return type != owner;
    }
    return !type.loader().isBuiltIn() && type.loader() != owner.loader();
  }

  public void releaseUnloadableClasses() {
    takeSites().forEach(Site::relink);
  }

  private synchronized List<Site> takeSites() {
    List<Site> taken = new ArrayList<>(sites);
    sites.clear();
    return taken;
  }
}
