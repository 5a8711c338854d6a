package dev.granita.natives.io;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.OperatingSystem;
import dev.granita.vm.Jvm;

@Natives("java/io/Console")
final class ConsoleNatives {
  private final OperatingSystem os;

  ConsoleNatives(Jvm jvm) {
    os = jvm.os();
  }

  /** One bit for each standard stream that is a terminal. */
  @Native
  int ttyStatus() {
    return (os.isTerminal(0) ? 1 : 0) | (os.isTerminal(1) ? 2 : 0) | (os.isTerminal(2) ? 4 : 0);
  }
}
