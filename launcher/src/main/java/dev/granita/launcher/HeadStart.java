package dev.granita.launcher;

import com.oracle.truffle.api.Truffle;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.graalvm.polyglot.Context;

/**
 * Gives a program a head start on the compiler. Truffle sets Graal up in the background as soon as
 * there is a context. That takes as much processor time as all the rest of a short run, which needs
 * no compiler. It does so under the lock of its runtime, so holding that lock puts it off.
 */
final class HeadStart {
  private static final long MILLIS = 300;

  private HeadStart() {}

  /** Makes a context. */
  interface Opener {
    Context open() throws LaunchException;
  }

  /** Runs a program in a context, and gives its exit status. */
  interface Program {
    int run(Context context) throws LaunchException;
  }

  /** Without background compilation, making the context would wait for Graal for ever. */
  static boolean isPossibleWith(Map<String, String> options) {
    for (String option : List.of("engine.BackgroundCompilation", "engine.CompileAOTOnCreate")) {
      if (options.containsKey(option) || System.getProperty("polyglot." + option) != null) {
        return false;
      }
    }
    return true;
  }

  static int run(Opener opener, Program program) throws LaunchException {
    try {
      FutureTask<Integer> status;
      synchronized (Truffle.getRuntime()) {
        Context context = opener.open();
        status = new FutureTask<>(() -> program.run(context));
        Thread thread = new Thread(status, "launcher");
        thread.start();
        thread.join(MILLIS);
      }
      return status.get();
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof LaunchException refusal) {
        throw refusal;
      } else if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) Objects.requireNonNull(e.getCause());
    }
  }
}
