package dev.granita.launcher;

import dev.granita.launcher.Command.Channel;
import java.io.PrintStream;
import java.util.List;
import java.util.Objects;

/** The main class of the {@code granita} command. */
public final class Launcher {
  private static final int FAILURE = 1;

  private Launcher() {}

  public static void main(String[] arguments) {
    System.exit(statusOf(List.of(arguments)));
  }

  private static int statusOf(List<String> arguments) {
    try {
      return execute(CommandLineParser.parse(arguments, System.getenv("CLASSPATH")));
    } catch (LaunchException e) {
      System.err.println(e.getMessage());
    } catch (RuntimeException | Error e) {
      reportInternalError(e);
    }
    return FAILURE;
  }

  private static int execute(Command command) throws LaunchException {
    // No pattern switch: linking its invokedynamic would delay every program.
    if (command instanceof Command.Run run) {
      return GuestProgram.run(run, guestJavaHome());
    }
    if (command instanceof Command.ShowUsage(Channel channel, int status)) {
      streamOf(channel).println(Usage.TEXT);
      return status;
    }
    if (command instanceof Command.ShowVersion(Channel channel)) {
      streamOf(channel).println(version());
    } else if (command instanceof Command.ShowOptions(String prefix)) {
      OptionListing.print(prefix, System.out);
    }
    return 0;
  }

  /** The host runs on a stripped image, so the start script names the full JDK it was made from. */
  private static String guestJavaHome() {
    return System.getProperty("granita.jdk", System.getProperty("java.home"));
  }

  private static String version() {
    String granita = Launcher.class.getPackage().getImplementationVersion();
    return "granita "
        + Objects.requireNonNullElse(granita, "(unpackaged)")
        + "\nJava "
        + Runtime.version()
        + " at "
        + guestJavaHome();
  }

  private static PrintStream streamOf(Channel channel) {
    return channel == Channel.STDOUT ? System.out : System.err;
  }

  private static void reportInternalError(Throwable error) {
    String summary = "granita: internal error: " + error.toString().lines().findFirst().orElse("");
    if (System.getenv("GRANITA_DEBUG") == null) {
      System.err.println(summary + " (set GRANITA_DEBUG=1 for the stack trace)");
    } else {
      System.err.println(summary);
      error.printStackTrace(System.err);
    }
  }
}
