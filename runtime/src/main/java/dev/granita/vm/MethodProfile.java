package dev.granita.vm;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** What a training run learnt about one method, and what the next run starts with. */
public final class MethodProfile {
  private final Set<String> megamorphicCallees = ConcurrentHashMap.newKeySet();
  private volatile boolean isHot;

  /** Whether the method reached the compiler's last tier. */
  public boolean isHot() {
    return isHot;
  }

  public void markHot() {
    isHot = true;
  }

  /**
   * The virtual methods, by name, whose calls from here saw too many classes for an inline cache.
   */
  public Set<String> megamorphicCallees() {
    return megamorphicCallees;
  }
}
