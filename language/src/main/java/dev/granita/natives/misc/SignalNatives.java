package dev.granita.natives.misc;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import java.util.List;

/**
 * Signal handlers. They are recorded for {@code Signal.raise}; the process's own signals belong to
 * the host.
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

  private static final long JAVA_HANDLER = 2;

  private final Jvm jvm;
  private final long[] handlers = new long[NAMES.size() + 1];

  SignalNatives(Jvm jvm) {
    this.jvm = jvm;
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
      return -1;
    }
    long previous = handlers[signal];
    handlers[signal] = handler;
    return previous;
  }

  @Native
  void raise0(int signal) {
    if (hasJavaHandler(signal)) {
      jvm.classes().bootClass("jdk/internal/misc/Signal").method("dispatch", "(I)V").invoke(signal);
    }
  }

  private synchronized boolean hasJavaHandler(int signal) {
    return signal > 0 && signal < handlers.length && handlers[signal] == JAVA_HANDLER;
  }
}
