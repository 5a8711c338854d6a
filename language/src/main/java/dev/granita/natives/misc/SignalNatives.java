package dev.granita.natives.misc;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import java.util.List;
import sun.misc.Signal;
import sun.misc.SignalHandler;

/**
 * Signal handlers. They serve {@code Signal.raise}. The signals of the process stay with the host,
 * unless the context was given them.
 */
@Natives("jdk/internal/misc/Signal")
final class SignalNatives {

  /** Linux's signals, from number 1. */
  private static final List<String> NAMES =
      List.of(
          "HUP", "INT", "QUIT", "ILL", "TRAP", "ABRT", "BUS", "FPE", "KILL", "USR1", "SEGV", "USR2",
          "PIPE", "ALRM", "TERM", "STKFLT", "CHLD", "CONT", "STOP", "TSTP", "TTIN", "TTOU", "URG",
          "XCPU", "XFSZ", "VTALRM", "PROF", "WINCH", "IO", "PWR", "SYS");

  /** Those that HotSpot or the system keeps for itself. */
  private static final List<String> RESERVED =
      List.of("QUIT", "ILL", "FPE", "KILL", "SEGV", "STOP");

  private static final long REFUSED = -1;
  private static final long IGNORE = 1;
  private static final long JAVA_HANDLER = 2;

  private final boolean hasProcessSignals;
  private final SignalDispatcher dispatcher;
  private final long[] handlers = new long[NAMES.size() + 1];

  SignalNatives(Jvm jvm) {
    hasProcessSignals = jvm.settings().flags().processSignals();
    dispatcher = new SignalDispatcher(jvm);
  }

  @Native
  static int findSignal0(String name) {
    int index = NAMES.indexOf(name);
    return index < 0 ? -1 : index + 1;
  }

  /** Returns the previous handler, or -1 if the signal cannot be handled. */
  @Native
  synchronized long handle0(int signal, long handler) {
    if (signal < 1 || signal > NAMES.size() || RESERVED.contains(NAMES.get(signal - 1))) {
      return REFUSED;
    }
    long previous = handlers[signal];
    try {
      // Under nohup, for example, a signal is ignored before the guest starts.
      if (hasProcessSignals && installOnHost(signal, handler) == SignalHandler.SIG_IGN) {
        previous = IGNORE;
      }
    } catch (IllegalArgumentException _) {
      return REFUSED;
    }
    handlers[signal] = handler;
    return previous;
  }

  private SignalHandler installOnHost(int signal, long handler) {
    SignalHandler builtIn = handler == IGNORE ? SignalHandler.SIG_IGN : SignalHandler.SIG_DFL;
    return Signal.handle(
        new Signal(NAMES.get(signal - 1)), handler == JAVA_HANDLER ? dispatcher : builtIn);
  }

  @Native
  void raise0(int signal) {
    if (hasJavaHandler(signal)) {
      dispatcher.dispatch(signal);
    }
  }

  private synchronized boolean hasJavaHandler(int signal) {
    return signal > 0 && signal < handlers.length && handlers[signal] == JAVA_HANDLER;
  }
}
