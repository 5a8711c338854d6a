package dev.granita.natives.threadless;

import dev.granita.model.Allocation;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.Processes;
import dev.granita.thread.Chore;
import dev.granita.thread.Threads;
import dev.granita.vm.Jvm;

/** The JDK waits for each child on a thread. Here that is a system thread, which needs no host. */
@Natives(value = "java/lang/ProcessHandleImpl", threadless = true)
final class ProcessReaperNatives {
  private final Jvm jvm;

  ProcessReaperNatives(Jvm jvm) {
    this.jvm = jvm;
  }

  @Native
  Object completion(long pid, boolean reaps) {
    Processes processes = jvm.os().processes();
    if (!processes.isChild(pid) && processes.find(pid).isPresent()) {
      throw Threads.notAllowed();
    }
    InstanceClass futureClass = jvm.classes().bootClass("java/util/concurrent/CompletableFuture");
    GuestObject future = Allocation.construct(futureClass, "()V");
    GuestObject thread =
        Allocation.construct(
            jvm.classes().bootClass("java/lang/Thread"),
            "(Ljava/lang/String;)V",
            jvm.strings().toGuest("process reaper"));
    thread.guestClass().method("setDaemon", "(Z)V").invoke(thread, 1);
    jvm.threads()
        .startSystemThread(
            thread,
            new Chore() {
              @Override
              public boolean isDue() {
                return processes.child(pid) == null;
              }

              @Override
              public boolean step() {
                Object status =
                    jvm.classes()
                        .bootClass("java/lang/Integer")
                        .method("valueOf", "(I)Ljava/lang/Integer;")
                        .invoke(processes.awaitExit(pid, reaps).orElse(0));
                futureClass.method("complete", "(Ljava/lang/Object;)Z").invoke(future, status);
                return false;
              }
            });
    processes.whenEnded(pid, jvm.threads().system()::noteWork);
    return future;
  }
}
