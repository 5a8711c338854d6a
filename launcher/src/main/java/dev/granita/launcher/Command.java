package dev.granita.launcher;

import java.util.List;
import java.util.Map;

/** What a command line asks for. */
sealed interface Command {
  /** Where {@code java} prints: {@code --version} on stdout, but {@code -version} on stderr. */
  enum Channel {
    STDOUT,
    STDERR
  }

  /**
   * Runs a program.
   *
   * @param target the main class, or the path of the jar
   * @param assertions the assertion flags in their short forms, in the order given
   * @param stackSize in bytes; 0 stands for the default
   * @param polyglotOptions the options of the engine and the language, without their dashes
   */
  record Run(
      boolean isJar,
      String target,
      List<String> arguments,
      String classPath,
      Map<String, String> properties,
      List<String> assertions,
      long stackSize,
      Map<String, String> polyglotOptions)
      implements Command {}

  record ShowVersion(Channel channel) implements Command {}

  record ShowUsage(Channel channel, int status) implements Command {}

  /** Lists the polyglot options whose names begin with {@code prefix}. */
  record ShowOptions(String prefix) implements Command {}
}
