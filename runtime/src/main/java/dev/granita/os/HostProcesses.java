package dev.granita.os;

import java.io.File;
import java.io.IOException;
import java.util.List;
import org.graalvm.polyglot.io.ProcessHandler;
import org.jspecify.annotations.Nullable;

/**
 * The process handler for a context that has the process to itself, as the launcher's has.
 * Truffle's interface hides a child's identifier, and has no way to give it a file. This handler
 * runs on the thread that asks for the child, and exchanges both with it directly. It is a service,
 * so that the launcher needs only the polyglot API.
 */
public final class HostProcesses implements ProcessHandler {
  static final ScopedValue<Launch> LAUNCH = ScopedValue.newInstance();

  /** One request, and its answer. */
  static final class Launch {
    /** Where the child's three streams go. */
    final List<ProcessBuilder.Redirect> redirects;

    /** Stays null if the context has another handler, which knows nothing of the redirects. */
    @Nullable Long pid;

    Launch(List<ProcessBuilder.Redirect> redirects) {
      this.redirects = redirects;
    }
  }

  @Override
  public Process start(ProcessCommand command) throws IOException {
    if (!LAUNCH.isBound()) {
      throw new IOException("only a Java guest may start a process");
    }
    Launch launch = LAUNCH.get();
    ProcessBuilder builder =
        new ProcessBuilder(command.getCommand())
            .directory(new File(command.getDirectory()))
            .redirectErrorStream(command.isRedirectErrorStream())
            .redirectInput(launch.redirects.get(0))
            .redirectOutput(launch.redirects.get(1))
            .redirectError(launch.redirects.get(2));
    builder.environment().clear();
    builder.environment().putAll(command.getEnvironment());
    Process process = builder.start();
    launch.pid = process.pid();
    return process;
  }
}
