package dev.granita.thread;

import dev.granita.model.GuestException;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Linker;
import dev.granita.model.Slot;
import java.util.Objects;
import java.util.function.Predicate;

/** The work of a cleaner's thread, or of the finalizer thread: to empty one reference queue. */
final class QueueChore implements Chore {
  private final GuestObject queue;
  private final Slot head;
  private final Predicate<GuestObject> action;

  private QueueChore(Linker linker, Object queue, Predicate<GuestObject> action) {
    this.queue = (GuestObject) queue;
    this.head = linker.bootClass("java/lang/ref/ReferenceQueue").slot("head");
    this.action = action;
  }

  /** Does what {@code CleanerImpl.run} does. */
  static Chore ofCleaner(Linker linker, GuestObject cleaner) {
    InstanceClass type = cleaner.guestClass();
    GuestObject active = (GuestObject) type.slot("activeList").getNonNull(cleaner);
    return new QueueChore(
        linker,
        type.slot("queue").getNonNull(cleaner),
        cleanable -> {
          try {
            linker
                .bootClass("jdk/internal/ref/PhantomCleanable")
                .method("clean", "()V")
                .invoke(cleanable);
          } catch (GuestException _) {
            // A cleaner ignores what its actions throw.
          }
          return Objects.equals(active.guestClass().method("isEmpty", "()Z").invoke(active), 0);
        });
  }

  /** Does what {@code Finalizer.FinalizerThread.run} does. */
  static Chore ofFinalizer(Linker linker) {
    InstanceClass type = linker.bootClass("java/lang/ref/Finalizer");
    Slot access = linker.bootClass("jdk/internal/access/SharedSecrets").slot("javaLangAccess");
    return new QueueChore(
        linker,
        type.slot("queue").getNonNull(null),
        finalizer -> {
          type.method("runFinalizer", "(Ljdk/internal/access/JavaLangAccess;)V")
              .invoke(finalizer, access.getObject(null));
          return true;
        });
  }

  @Override
  public boolean isDue() {
    return head.getObject(queue) != null;
  }

  @Override
  public boolean step() {
    Object next = queue.guestClass().method("poll", "()Ljava/lang/ref/Reference;").invoke(queue);
    return next == null || action.test((GuestObject) next);
  }
}
