package dev.granita.launcher;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.io.ProcessHandler;

/** Runs a program in a context that has the whole process to itself. */
final class GuestProgram {
  static final String LANGUAGE = "granita";

  private static final long GOODBYE_SECONDS = 7;

  private GuestProgram() {}

  /** Returns the program's exit status. */
  static int run(Command.Run run, String javaHome) throws LaunchException {
    if (run.mode() == Command.Mode.JAR) {
      MainJarCheck.check(run.target());
    }
    Map<String, String> options = ContextOptions.of(run, javaHome);
    Set<String> tools = ToolKit.askedFor(options);
    boolean usesTools = !tools.isEmpty();
    if (!usesTools && !reportsOnClose(run) && HeadStart.isPossibleWith(options)) {
      return HeadStart.run(() -> createContext(options, LANGUAGE), context -> launch(context, run));
    }
    Context context = usesTools ? ToolKit.createContext(options) : createContext(options, LANGUAGE);
    int status = launch(context, run);
    if (tools.equals(Set.of("dap")) && !reportsOnClose(run)) {
      // That server says goodbye, and then holds up closing and the host's shutdown for as long as
      // its client keeps the socket open.
      CompletableFuture.delayedExecutor(GOODBYE_SECONDS, TimeUnit.SECONDS, Runnable::run)
          .execute(() -> Runtime.getRuntime().halt(status));
    }
    // Closing waits for compilations that nobody needs any more, so only a report is worth it.
    if (usesTools || reportsOnClose(run)) {
      close(context);
    }
    return status;
  }

  private static int launch(Context context, Command.Run run) throws LaunchException {
    String mode = run.mode().name().toLowerCase(Locale.ROOT);
    List<String> arguments = new ArrayList<>(List.of(mode, run.target()));
    arguments.addAll(run.arguments());
    Source command =
        Source.newBuilder(LANGUAGE, String.join("\0", arguments), "<launch>")
            .cached(false)
            .buildLiteral();
    try {
      return context.eval(command).asInt();
    } catch (PolyglotException e) {
      if (e.isExit()) {
        return e.getExitStatus();
      } else if (e.isInternalError()) {
        throw e;
      }
      throw new LaunchException("granita: " + e.getMessage());
    }
  }

  /** Options such as {@code engine.CompilationStatistics} print when the engine closes. */
  private static boolean reportsOnClose(Command.Run run) {
    for (String option : run.options().polyglotOptions().keySet()) {
      if (option.contains("Statistic")) {
        return true;
      }
    }
    return false;
  }

  private static void close(Context context) {
    try {
      context.close();
    } catch (PolyglotException e) {
      // A context that has exited says so again.
      if (!e.isExit()) {
        throw e;
      }
    }
  }

  static Context createContext(Map<String, String> options, String... languages)
      throws LaunchException {
    // The raw descriptors: the guest has its own buffers, and must see errors such as EPIPE.
    Context.Builder builder =
        Context.newBuilder(languages)
            .allowAllAccess(true)
            .processHandler(ServiceLoader.load(ProcessHandler.class).iterator().next())
            .in(new FileInputStream(FileDescriptor.in))
            .out(new FileOutputStream(FileDescriptor.out))
            .err(new FileOutputStream(FileDescriptor.err))
            .options(options);
    for (Map.Entry<OptionVariable, String> variable : OptionVariable.fromStartScript().entrySet()) {
      builder.environment(variable.getKey().name(), variable.getValue());
    }
    if (!options.containsKey("log.file")) {
      // Without a handler, Truffle opens its log with advice on how to redirect it.
      builder.logHandler(System.err);
    }
    try {
      return builder.build();
    } catch (PolyglotException e) {
      if (e.isInternalError()) {
        throw e;
      }
      // A tool refuses the value of an option.
      throw LaunchException.rejectedOption("Error: " + e.getMessage());
    } catch (IllegalArgumentException e) {
      throw LaunchException.rejectedOption("Error: " + e.getMessage());
    }
  }
}
