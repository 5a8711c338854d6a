package dev.granita.natives.threadless;

import dev.granita.model.InstanceClass;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.thread.Threads;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

/** A pool asks for a worker only when its queue was empty, so it would refuse just one task. */
@Natives(value = "java/util/concurrent/ForkJoinPool", threadless = true)
@SuppressWarnings("DoNotCallSuggester")
final class ForkJoinPoolNatives {
  private final InstanceClass taskClass;

  ForkJoinPoolNatives(Jvm jvm) {
    taskClass = jvm.classes().bootClass("java/util/concurrent/ForkJoinTask");
  }

  @Native
  @Nullable Object invoke(Object pool, Object task) {
    return taskClass.method("invoke", "()Ljava/lang/Object;").invoke(task);
  }

  @Native
  static Object poolSubmit(Object pool, boolean signalIfEmpty, Object task) {
    throw Threads.notAllowed();
  }

  @Native(name = {"externalSubmit", "scheduleDelayedTask"})
  static Object submit(Object pool, Object task) {
    throw Threads.notAllowed();
  }
}
