package dev.granita.natives.threadless;

import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import java.util.Objects;

@Natives(value = "java/util/concurrent/ForkJoinTask", threadless = true)
final class ForkJoinTaskNatives {
  private final InstanceClass poolClass;

  ForkJoinTaskNatives(Jvm jvm) {
    poolClass = jvm.classes().bootClass("java/util/concurrent/ForkJoinPool");
  }

  /** Queues the task and calls no worker. Whoever joins it runs it, so parallel streams work. */
  @Native
  Object fork(Object task) {
    Object queue =
        poolClass
            .initialize()
            .method("externalSubmissionQueue", "(Z)Ljava/util/concurrent/ForkJoinPool$WorkQueue;")
            .invoke(poolClass.slot("common").getObject(null), 0);
    ((GuestObject) Objects.requireNonNull(queue))
        .guestClass()
        .method(
            "push", "(Ljava/util/concurrent/ForkJoinTask;Ljava/util/concurrent/ForkJoinPool;Z)V")
        .invoke(queue, task, null, 0);
    return task;
  }
}
