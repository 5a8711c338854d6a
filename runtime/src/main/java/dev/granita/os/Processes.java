package dev.granita.os;

import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.io.TruffleProcessBuilder;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.graalvm.polyglot.io.ProcessHandler;
import org.jspecify.annotations.Nullable;

/** Starts child processes through the context's {@code Env}, and knows which others it may see. */
public final class Processes {
  /** Linux gives no process a higher number. A child whose own is hidden gets one above it. */
  private static final long HIGHEST_PID = 1 << 22;

  /**
   * What to run.
   *
   * @param environment null for the context's own
   * @param directory null for the working directory
   */
  public record Command(
      List<String> words,
      @Nullable Map<String, String> environment,
      @Nullable String directory,
      boolean mergesErrors) {}

  private final Env env;
  private final OperatingSystem os;
  private final boolean seesHost;
  private final Map<Long, ChildProcess> children = new ConcurrentHashMap<>();
  private final AtomicLong lastAlias = new AtomicLong(HIGHEST_PID);

  Processes(Env env, OperatingSystem os, boolean hostFiles) {
    this.env = env;
    this.os = os;
    this.seesHost = hostFiles && env.isCreateProcessAllowed();
  }

  /** Starts a child, and gives its identifier. See {@link ChildStreams} for {@code streams}. */
  public long start(Command command, int[] streams) throws IOException, ErrnoException {
    if (!env.isCreateProcessAllowed()) {
      throw new IOException("this context may not create processes");
    }
    ChildStreams wiring = new ChildStreams(os.descriptors(), os.files(), streams);
    TruffleProcessBuilder builder =
        env.newProcessBuilder(command.words.toArray(new String[0]))
            .directory(
                env.getPublicTruffleFile(
                    Objects.requireNonNullElse(command.directory, os.workingDirectory())))
            .clearEnvironment(true)
            .environment(Objects.requireNonNullElse(command.environment, os.environment()))
            .redirectErrorStream(command.mergesErrors)
            .redirectInput(
                wiring.inheritsInput()
                    ? ProcessHandler.Redirect.INHERIT
                    : ProcessHandler.Redirect.PIPE);
    HostProcesses.Launch launch = new HostProcesses.Launch(wiring.redirects());
    ChildProcess child =
        new ChildProcess(ScopedValue.where(HostProcesses.LAUNCH, launch).call(builder::start));
    try {
      wiring.connect(child, launch.pid != null);
    } catch (ErrnoException e) {
      child.process.destroyForcibly().onExit().join();
      throw e;
    }
    long pid = launch.pid != null ? launch.pid : lastAlias.incrementAndGet();
    children.put(pid, child);
    return pid;
  }

  /** Blocks until a child has ended. Gives nothing if there is no such child. */
  public OptionalInt awaitExit(long pid, boolean forgets) {
    ChildProcess child = children.get(pid);
    if (child == null) {
      return OptionalInt.empty();
    }
    int status =
        TruffleSafepoint.setBlockedThreadInterruptibleFunction(
            null, ChildProcess::awaitExit, child);
    if (forgets) {
      children.remove(pid, child);
    }
    return OptionalInt.of(status);
  }

  /** A child that is alive, whether or not the host's process can be seen. */
  public @Nullable Process child(long pid) {
    ChildProcess child = children.get(pid);
    return child != null && child.process.isAlive() ? child.process : null;
  }

  public boolean isChild(long pid) {
    return children.containsKey(pid);
  }

  /** Runs {@code action} on some host thread, once a child has ended. */
  public void whenEnded(long pid, Runnable action) {
    ChildProcess child = children.get(pid);
    if (child != null) {
      child.whenEnded(action);
    }
  }

  /** Whether the guest may learn how the host's process was started, and by whom. */
  public boolean seesHost() {
    return seesHost;
  }

  /** Only a context with the host's files and leave to create processes sees any but its own. */
  public Optional<ProcessHandle> find(long pid) {
    return seesHost || pid == ProcessHandle.current().pid()
        ? ProcessHandle.of(pid)
        : Optional.empty();
  }

  public List<ProcessHandle> all() {
    return seesHost ? ProcessHandle.allProcesses().toList() : List.of(ProcessHandle.current());
  }

  /** Truffle closes no context that has a live child. */
  void close() {
    for (ChildProcess child : children.values()) {
      child.process.destroyForcibly().onExit().join();
    }
  }
}
