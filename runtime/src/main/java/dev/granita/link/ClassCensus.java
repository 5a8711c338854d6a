package dev.granita.link;

import dev.granita.model.InstanceClass;
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.HashSet;
import java.util.Set;

/** Counts the classes that a context has defined, and those that the collector has taken. */
public final class ClassCensus {
  private final Set<Reference<InstanceClass>> unloadable = new HashSet<>();
  private final ReferenceQueue<InstanceClass> collected = new ReferenceQueue<>();
  private long defined;
  private long unloaded;

  ClassCensus() {}

  synchronized void add(InstanceClass type) {
    defined++;
    if (type.isHidden() || !type.loader().isBuiltIn()) {
      sweep();
      unloadable.add(new PhantomReference<>(type, collected));
    }
  }

  /** Counts classes that came from a cache. They are never unloaded. */
  public synchronized void addPreloaded(int count) {
    defined += count;
  }

  public synchronized long defined() {
    return defined;
  }

  public synchronized long unloaded() {
    sweep();
    return unloaded;
  }

  private void sweep() {
    while (unloadable.remove(collected.poll())) {
      unloaded++;
    }
  }
}
