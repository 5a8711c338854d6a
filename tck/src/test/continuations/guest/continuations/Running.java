package guest.continuations;

import static guest.support.Checks.equal;
import static guest.support.Checks.fails;

import dev.granita.continuation.Continuation;
import dev.granita.continuation.Generator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/** Resuming and suspending. */
public final class Running {
  private static final Object LOCK = new Object();
  private static Continuation initializing;

  private Running() {}

  private static List<Boolean> states(Continuation c) {
    return List.of(c.isNew(), c.isSuspended(), c.isRunning(), c.isDone());
  }

  private static int suspensions(Continuation continuation) {
    int count = 0;
    while (continuation.resume()) {
      count++;
    }
    return count;
  }

  public static void theVmSuppliesTheApi() {
    equal(true, Continuation.isSupported());
    equal(null, Continuation.class.getClassLoader());
    equal("dev.granita.continuation", Continuation.class.getPackage().getName());
  }

  public static void goesThroughItsStates() {
    var continuation =
        new Continuation(
            self -> {
              equal(List.of(false, false, true, false), states(self));
              fails(IllegalStateException.class, "already running", self::resume);
              self.suspend();
            });
    equal(List.of(true, false, false, false), states(continuation));
    equal(true, continuation.resume());
    equal(List.of(false, true, false, false), states(continuation));
    fails(IllegalStateException.class, "does not run inside", continuation::suspend);
    equal(false, continuation.resume());
    equal(List.of(false, false, false, true), states(continuation));
    fails(IllegalStateException.class, "is done", continuation::resume);
  }

  public static void suspendsWithNoFrame() {
    equal(1, suspensions(new Continuation(Continuation::suspend)));
  }

  public static void anExceptionEndsIt() {
    List<String> events = new ArrayList<>();
    var continuation =
        new Continuation(
            self -> {
              try {
                self.suspend();
                throw new ArithmeticException("late");
              } finally {
                events.add("finally");
              }
            });
    continuation.resume();
    equal(List.of(), events);
    fails(ArithmeticException.class, "late", continuation::resume);
    equal(List.of("finally"), events);
    equal(true, continuation.isDone());
  }

  public static void threadsTakeTurns() throws Exception {
    int[] steps = {0};
    var continuation =
        new Continuation(
            self -> {
              for (int i = 0; i < 300; i++) {
                steps[0]++;
                self.suspend();
              }
            });
    var suspended = new AtomicInteger();
    Runnable contender =
        () -> {
          while (!continuation.isDone()) {
            try {
              suspended.addAndGet(continuation.resume() ? 1 : 0);
            } catch (IllegalStateException taken) {
              // The other thread has it.
            }
            Thread.yield();
          }
        };
    Thread other = Thread.ofPlatform().start(contender);
    contender.run();
    other.join();
    equal(List.of(300, 300), List.of(steps[0], suspended.get()));
  }

  public static void seesTheThreadThatResumes() throws Exception {
    var threads =
        new Generator<Thread>(
            out -> {
              while (true) {
                out.emit(Thread.currentThread());
              }
            });
    for (Thread.Builder builder : List.of(Thread.ofPlatform(), Thread.ofVirtual())) {
      equal(Thread.currentThread(), threads.next());
      var task = new FutureTask<>(threads::next);
      equal(builder.start(task), task.get());
    }
  }

  private static synchronized void refusedInMethod(Continuation self) {
    fails(IllegalStateException.class, "holds a monitor", self::suspend);
    equal(true, Thread.holdsLock(Running.class));
  }

  public static void refusesWithAMonitor() {
    var continuation =
        new Continuation(
            self -> {
              synchronized (LOCK) {
                var refusal = fails(IllegalStateException.class, "holds a monitor", self::suspend);
                equal("fails", refusal.getStackTrace()[0].getMethodName());
              }
              refusedInMethod(self);
              self.suspend();
            });
    equal(1, suspensions(continuation));
    equal(false, Thread.holdsLock(LOCK) || Thread.holdsLock(Running.class));
  }

  public static void refusesOnlyWhatWasBoundInside() {
    ScopedValue<String> name = ScopedValue.newInstance();
    var names =
        new Generator<String>(
            out -> {
              ScopedValue.where(name, "inner")
                  .run(() -> fails(IllegalStateException.class, "scoped", () -> out.emit("no")));
              out.emit(name.get());
              out.emit(name.get());
            });
    synchronized (LOCK) {
      equal("first", ScopedValue.where(name, "first").call(names::next));
    }
    equal("second", ScopedValue.where(name, "second").call(names::next));
  }

  private static final class Initializing {
    static {
      fails(IllegalStateException.class, "static initializer", initializing::suspend);
    }
  }

  public static void refusesInAnInitializer() {
    initializing = new Continuation(_ -> new Initializing());
    equal(0, suspensions(initializing));
  }

  public static void anOuterOneSuspendsThroughInnerOnes() {
    List<String> events = new ArrayList<>();
    var outer =
        new Continuation(
            self -> {
              Continuation.Body innermost =
                  own -> {
                    synchronized (LOCK) {
                      fails(IllegalStateException.class, "holds a monitor", self::suspend);
                    }
                    self.suspend();
                    own.suspend();
                    self.suspend();
                  };
              var middle =
                  new Continuation(
                      _ -> events.add("inner " + suspensions(new Continuation(innermost))));
              events.add("middle " + suspensions(middle));
            });
    equal(2, suspensions(outer));
    equal(List.of("inner 1", "middle 0"), events);
  }

  private static void parkUntil(CountDownLatch latch) {
    while (latch.getCount() > 0) {
      LockSupport.park();
    }
  }

  public static void aVirtualThreadParksInAGenerator() throws Exception {
    var latch = new CountDownLatch(1);
    var numbers =
        new Generator<Integer>(
            out -> {
              parkUntil(latch);
              out.emit(1);
              Thread.yield();
              synchronized (LOCK) {
                try {
                  LOCK.wait(1);
                } catch (InterruptedException e) {
                  throw new AssertionError(e);
                }
              }
              out.emit(2);
            });
    var task = new FutureTask<>(() -> List.of(numbers.next(), numbers.next(), numbers.hasNext()));
    Thread thread = Thread.ofVirtual().start(task);
    while (thread.getState() != Thread.State.WAITING) {
      Thread.sleep(1);
    }
    String trace = Arrays.toString(thread.getStackTrace());
    latch.countDown();
    LockSupport.unpark(thread);
    equal(List.of(1, 2, false), task.get());
    equal(true, trace.matches(".*parkUntil.*Generator.hasNext.*FutureTask.run.*"));
  }

  public static void aGeneratorIsLazy() {
    int[] made = {0};
    var values =
        new Generator<String>(
            out -> {
              for (String value : Arrays.asList("a", null, "c")) {
                made[0]++;
                out.emit(value);
              }
            });
    equal(0, made[0]);
    equal(true, values.hasNext() && values.hasNext());
    fails(IllegalStateException.class, "body can emit", () -> values.emit("b"));
    equal(1, made[0]);
    List<String> seen = new ArrayList<>();
    values.forEach(seen::add);
    equal(Arrays.asList("a", null, "c"), seen);
    fails(NoSuchElementException.class, "done", values::next);
  }

  /** The loops run long enough between suspensions for on-stack replacement. */
  private static double longLoops(Runnable pause) {
    double total = 0;
    for (long round = 1; round <= 4; round++) {
      float scale = round / 3f;
      for (int i = 0; i < 20_000; i++) {
        try {
          total += scale * (i % 9_001 == 9_000 ? pauseAndDivide(pause, round) : i);
        } catch (ArithmeticException e) {
          total -= i;
        }
      }
    }
    return total;
  }

  private static long pauseAndDivide(Runnable pause, long round) {
    pause.run();
    return 100 / (round & 1);
  }

  public static void suspendsInLongLoops() {
    double[] result = {0};
    equal(8, suspensions(new Continuation(self -> result[0] = longLoops(self::suspend))));
    equal(longLoops(() -> {}), result[0]);
  }
}
