package dev.granita.launcher;

/** A reason why the program cannot start. The message is all that the user sees. */
final class LaunchException extends Exception {
  private static final long serialVersionUID = 1;

  LaunchException(String message) {
    super(message, null, false, false);
  }

  /** A bad option, followed by the two lines that {@code java} adds when HotSpot rejects one. */
  static LaunchException rejectedOption(String reason) {
    return new LaunchException(
        reason
            + "\nError: Could not create the Java Virtual Machine."
            + "\nError: A fatal exception has occurred. Program will exit.");
  }

  static LaunchException unrecognizedOption(String option) {
    return rejectedOption("Unrecognized option: " + option);
  }

  static LaunchException agent(String request) {
    return rejectedOption("Error: agents are not supported by Granita: " + request);
  }
}
