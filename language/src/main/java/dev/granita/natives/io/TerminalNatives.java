package dev.granita.natives.io;

import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.ErrnoException;
import dev.granita.os.OperatingSystem;
import dev.granita.os.Processes;
import dev.granita.vm.Jvm;
import java.io.IOException;
import java.util.List;

/** Java has no call for a terminal's settings, so {@code stty} changes them. */
@Natives("jdk/internal/io/JdkConsoleImpl")
final class TerminalNatives {
  private final OperatingSystem os;

  TerminalNatives(Jvm jvm) {
    os = jvm.os();
  }

  /** Turns the echo of typed characters on or off, and tells whether it was on. */
  @Native
  boolean echo(boolean isOn) {
    // The exit status carries the old setting: 0 for on, 1 for off.
    String script = "old=$(stty -a) && stty $0 || exit 2; case $old in *'-echo '*) exit 1;; esac";
    Processes.Command command =
        new Processes.Command(
            List.of("/bin/sh", "-c", script, isOn ? "echo" : "-echo"), null, null, false);
    try {
      int status =
          os.processes()
              .awaitExit(os.processes().start(command, new int[] {0, 1, 2}), true)
              .orElseThrow();
      if (status > 1) {
        throw new IOException("stty failed");
      }
      return status == 0;
    } catch (IOException | ErrnoException e) {
      throw Throw.of("java/io/IOException", "cannot set the terminal's echo: " + e.getMessage());
    }
  }
}
