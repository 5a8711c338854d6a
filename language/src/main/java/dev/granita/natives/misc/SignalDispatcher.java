package dev.granita.natives.misc;

import dev.granita.model.GuestException;
import dev.granita.thread.Carrier;
import dev.granita.thread.GuestThread;
import dev.granita.vm.Jvm;
import sun.misc.Signal;
import sun.misc.SignalHandler;

/** Hands signals to the JDK. Each gets a thread of its own, so none is needed while none comes. */
final class SignalDispatcher implements SignalHandler {
  private static final String THREAD_NAME = "Signal Dispatcher";

  private final Jvm jvm;

  SignalDispatcher(Jvm jvm) {
    this.jvm = jvm;
  }

  @Override
  public void handle(Signal signal) {
    dispatch(signal.getNumber());
  }

  void dispatch(int number) {
    Runnable body =
        () -> {
          Carrier carrier = jvm.threads().attach();
          carrier.enterFromHost(() -> dispatchOn(carrier.thread(), number));
        };
    // A context that has closed, or may have no threads, drops the signal.
    jvm.threads().hosts().tryStart(THREAD_NAME, body);
  }

  private GuestThread dispatchOn(GuestThread thread, int number) {
    jvm.threads().construct(thread, THREAD_NAME);
    // The thread that the JDK starts for the handler inherits this.
    jvm.classes().bootClass("java/lang/Thread").method("daemon", "(Z)V").invoke(thread.object(), 1);
    try {
      jvm.classes().bootClass("jdk/internal/misc/Signal").method("dispatch", "(I)V").invoke(number);
    } catch (GuestException e) {
      jvm.threads().reportUncaught(thread, e);
    }
    jvm.threads().detach(thread);
    return thread;
  }
}
