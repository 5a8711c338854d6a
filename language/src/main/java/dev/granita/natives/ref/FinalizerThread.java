package dev.granita.natives.ref;

import dev.granita.model.Allocation;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.thread.Carrier;
import dev.granita.vm.Jvm;
import java.util.concurrent.atomic.AtomicBoolean;

/** Starts the JDK's Finalizer thread when the first object needs it. Most programs never do. */
final class FinalizerThread {
  private final Jvm jvm;
  private final AtomicBoolean isStarted = new AtomicBoolean();

  FinalizerThread(Jvm jvm) {
    this.jvm = jvm;
  }

  void startOnce() {
    if (isStarted.getAndSet(true)) {
      return;
    }
    InstanceClass groupClass = jvm.classes().bootClass("java/lang/ThreadGroup");
    InstanceClass threadClass = jvm.classes().bootClass("java/lang/Thread");
    Object group =
        threadClass
            .method("getThreadGroup", "()Ljava/lang/ThreadGroup;")
            .invoke(Carrier.current().thread().object());
    while (groupClass.slot("parent").getObject(group) instanceof GuestObject parent) {
      group = parent;
    }
    GuestObject thread =
        Allocation.construct(
            jvm.classes().bootClass("java/lang/ref/Finalizer$FinalizerThread"),
            "(Ljava/lang/ThreadGroup;)V",
            group);
    // It must not keep alive the loader of whichever thread came first.
    threadClass.slot("contextClassLoader").setObject(thread, null);
    threadClass.method("setPriority", "(I)V").invoke(thread, Thread.MAX_PRIORITY - 2);
    threadClass.method("setDaemon", "(Z)V").invoke(thread, 1);
    threadClass.method("start", "()V").invoke(thread);
  }
}
