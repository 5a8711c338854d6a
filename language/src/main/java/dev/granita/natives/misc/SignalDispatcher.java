package dev.granita.natives.misc;

import dev.granita.vm.Jvm;
import sun.misc.Signal;
import sun.misc.SignalHandler;

/** Hands signals to the JDK. */
final class SignalDispatcher implements SignalHandler {
  private final Jvm jvm;
  private final EventThreads events;

  SignalDispatcher(Jvm jvm) {
    this.jvm = jvm;
    events = new EventThreads(jvm, "Signal Dispatcher");
  }

  @Override
  public void handle(Signal signal) {
    dispatch(signal.getNumber());
  }

  void dispatch(int number) {
    events.deliver(
        () ->
            jvm.classes()
                .bootClass("jdk/internal/misc/Signal")
                .method("dispatch", "(I)V")
                .invoke(number));
  }
}
