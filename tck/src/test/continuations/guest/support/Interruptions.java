package guest.support;

import dev.granita.continuation.Continuation;
import java.util.concurrent.FutureTask;

/**
 * Runs generated methods, and freezes them wherever it can. On HotSpot it runs them straight
 * through, and the output must be the same.
 *
 * <p>Arguments: the program, how many rounds to suspend in, and each method's lazy class. The
 * property {@code parity} picks the methods with even or with odd numbers.
 */
public final class Interruptions {
  private static final boolean FREEZES = Continuation.isSupported();
  private static final int[] INPUTS = {0, 1, 2, -1, 7, 0x18182};

  private static Subject subject;
  private static Continuation running;
  private static long result;
  private static int suspensions;

  private Interruptions() {}

  public static void main(String[] arguments) throws Exception {
    subject = (Subject) Class.forName(arguments[0]).getConstructor().newInstance();
    int rounds = Integer.parseInt(arguments[1]);
    for (int method = Integer.getInteger("parity"); method < arguments.length - 2; method += 2) {
      tryOut(method, arguments[method + 2], rounds);
    }
    if (FREEZES && suspensions < arguments.length) {
      throw new AssertionError("only " + suspensions + " suspensions");
    }
  }

  private static void tryOut(int method, String lazy, int rounds) throws Exception {
    Cases.once(lazy + " waiting", () -> awaitingInitialization(method, lazy));
    Effects.onDisturb = Interruptions::suspend;
    Cases.repeat(lazy + " hot", rounds, () -> suspending(method, 0, false));
    for (int input : INPUTS) {
      Cases.once(lazy + " " + input, () -> suspending(method, input, false));
    }
    Cases.once(lazy + " stored", () -> suspending(method, method, true));
  }

  private static int suspend(int value) {
    if (FREEZES) {
      running.suspend();
    }
    return value;
  }

  private static String observe(Cases.Case run) {
    Effects.reset();
    return Cases.outcome(run) + Effects.summary();
  }

  private static String suspending(int method, int input, boolean stores) {
    return observe(
        () -> FREEZES ? inSteps(method, input, stores) : subject.dispatch(method, input));
  }

  private static long inSteps(int method, int input, boolean stores) throws Exception {
    running = new Continuation(_ -> result = subject.dispatch(method, input));
    while (running.resume()) {
      suspensions++;
      if (stores) {
        // Frames refer to these objects, so all must go through one stream.
        Object[] copy =
            Streams.copy(new Object[] {running, Effects.first, Effects.second, Effects.ints});
        running = (Continuation) copy[0];
        Effects.first = (Effects) copy[1];
        Effects.second = (Effects) copy[2];
        Effects.ints = (int[]) copy[3];
      }
    }
    return result;
  }

  /**
   * Runs a method on a virtual thread while this one is in the lazy class's initializer. That has
   * its effects once the method waits for it, just when it would if the method had started it.
   */
  private static String awaitingInitialization(int method, String lazy) {
    var task = new FutureTask<>(() -> Cases.outcome(() -> subject.dispatch(method, 1)));
    Effects.onDisturb = value -> value;
    return observe(
        () -> {
          if (!FREEZES) {
            task.run();
          }
          Thread thread = Thread.ofVirtual().unstarted(task);
          Effects.onDisturb =
              value -> {
                if (Thread.currentThread() == thread) {
                  Thread.yield();
                  return value;
                } else if (FREEZES) {
                  thread.start();
                  while (thread.getState() == Thread.State.RUNNABLE) {
                    Thread.yield();
                  }
                }
                return Effects.sharedInt;
              };
          Cases.outcome(() -> Class.forName(lazy));
          // Only the thread that ran a failed initializer gets its own kind of error.
          return task.get().replaceAll("threw .*Error.*", "failed to initialize");
        });
  }
}
