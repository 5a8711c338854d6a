package dev.granita.natives.misc;

import dev.granita.model.GuestException;
import dev.granita.thread.Carrier;
import dev.granita.thread.GuestThread;
import dev.granita.vm.Jvm;

/** Tells the guest of the host's events. Each gets a thread, so none is needed while none comes. */
public final class EventThreads {
  private final Jvm jvm;
  private final String name;

  public EventThreads(Jvm jvm, String name) {
    this.jvm = jvm;
    this.name = name;
  }

  /** A context that has closed, or may have no threads, drops the event. */
  public void deliver(Runnable guestCode) {
    Runnable body =
        () -> {
          Carrier carrier = jvm.threads().attach();
          carrier.enterFromHost(() -> runOn(carrier.thread(), guestCode));
        };
    jvm.threads().hosts().tryStart(name, body);
  }

  private GuestThread runOn(GuestThread thread, Runnable guestCode) {
    jvm.threads().construct(thread, name);
    // A thread that the guest starts from here inherits this.
    jvm.classes().bootClass("java/lang/Thread").method("daemon", "(Z)V").invoke(thread.object(), 1);
    try {
      guestCode.run();
    } catch (GuestException e) {
      jvm.threads().reportUncaught(thread, e);
    }
    jvm.threads().detach(thread);
    return thread;
  }
}
