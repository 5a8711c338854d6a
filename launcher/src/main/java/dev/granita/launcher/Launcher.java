package dev.granita.launcher;

import dev.granita.launcher.Command.Channel;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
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
      for (Command command : parse(arguments)) {
        int status = execute(command);
        if (status != 0) {
          return status;
        }
      }
      return 0;
    } catch (LaunchException e) {
      System.err.println(e.getMessage());
    } catch (RuntimeException | Error e) {
      reportInternalError(e);
    }
    return FAILURE;
  }

  private static List<Command> parse(List<String> arguments) throws LaunchException {
    Map<OptionVariable, String> variables = OptionVariable.fromStartScript();
    for (Map.Entry<OptionVariable, String> variable : variables.entrySet()) {
      System.err.println(variable.getKey().notice(variable.getValue()));
    }
    VmOptions options = new VmOptions(System.getenv("CLASSPATH"));
    List<Command> commands =
        new CommandLineParser(options, ArgumentFile::read).parse(arguments, variables);
    options.checkTuningFlags();
    return commands;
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
      streamOf(channel).println(version(channel));
    } else if (command instanceof Command.ShowOptions(String prefix)) {
      OptionListing.print(prefix, System.out);
    }
    return 0;
  }

  /** The host runs on a stripped image, so the start script names the full JDK it was made from. */
  private static String guestJavaHome() {
    return System.getProperty("granita.jdk", System.getProperty("java.home"));
  }

  /** Scripts read the version of Java from the first line, so that is in {@code java}'s format. */
  private static String version(Channel channel) {
    String java = System.getProperty("java.version");
    String granita = Launcher.class.getPackage().getImplementationVersion();
    return (channel == Channel.STDOUT ? "openjdk " + java : "openjdk version \"" + java + "\"")
        + " "
        + System.getProperty("java.version.date")
        + "\ngranita "
        + Objects.requireNonNullElse(granita, "(unpackaged)")
        + " on the class library at "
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
