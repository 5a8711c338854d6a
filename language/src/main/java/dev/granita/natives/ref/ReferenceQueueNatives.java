package dev.granita.natives.ref;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.model.InstanceClass;
import dev.granita.model.Slot;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.sync.Monitors;
import dev.granita.thread.Carrier;
import dev.granita.thread.SystemThreads;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

@Natives("java/lang/ref/ReferenceQueue")
final class ReferenceQueueNatives {
  private final Monitors monitors;
  private final SystemThreads system;
  private final InstanceClass queueClass;
  private final Slot head;

  ReferenceQueueNatives(Jvm jvm) {
    monitors = jvm.monitors();
    system = jvm.threads().system();
    queueClass = jvm.classes().bootClass("java/lang/ref/ReferenceQueue");
    head = queueClass.slot("head");
  }

  /** A context with no threads of its own may do nothing but poll, and must still get an answer. */
  @Native(leaf = true)
  @Nullable Object poll(Carrier carrier, Object queue) {
    if (system.wantsLoan()) {
      system.enqueueCleared(carrier);
    }
    return head.getObject(queue) == null ? null : take(queue);
  }

  @TruffleBoundary
  private @Nullable Object take(Object queue) {
    return monitors.<@Nullable Object>whileLocked(
        queueClass.slot("lock").getNonNull(queue),
        () -> queueClass.method("poll0", "()Ljava/lang/ref/Reference;").invoke(queue));
  }
}
