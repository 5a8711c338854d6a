package dev.granita.launcher;

import java.util.List;

/** What a command line asks for. */
sealed interface Command {
  /** Where {@code java} prints: {@code --version} on stdout, but {@code -version} on stderr. */
  enum Channel {
    STDOUT,
    STDERR
  }

  /** What the VM does once it has booted. The language knows these by their lower-case names. */
  enum Mode {
    CLASS,
    JAR,
    MODULE,
    LIST_MODULES,
    DESCRIBE_MODULE,
    SHOW_SETTINGS,
    BOOT;

    boolean runsProgram() {
      return this == CLASS || this == JAR || this == MODULE;
    }
  }

  /**
   * Starts a VM.
   *
   * @param target what the mode applies to, such as the main class or the path of the jar
   */
  record Run(Mode mode, String target, List<String> arguments, VmOptions options)
      implements Command {}

  record ShowVersion(Channel channel) implements Command {}

  record ShowUsage(Channel channel, int status) implements Command {}

  /** Lists the polyglot options whose names begin with {@code prefix}. */
  record ShowOptions(String prefix) implements Command {}
}
