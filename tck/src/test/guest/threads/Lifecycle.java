package guest.threads;

import static guest.support.Cases.all;
import static guest.support.Cases.attempt;
import static guest.support.Cases.once;
import static guest.support.Cases.show;

import guest.support.Threads;
import java.time.Duration;

/** Starting and ending threads, and what each thread has of its own. */
public class Lifecycle {
  private static final ScopedValue<String> SCOPED = ScopedValue.newInstance();
  private static volatile boolean isStopped;

  public static void main(String[] args) {
    Thread main = Thread.currentThread();
    once(
        "main",
        () ->
            all(
                main.getName(),
                main.getPriority(),
                main.isDaemon(),
                main.isAlive(),
                main.getState(),
                main.getThreadGroup().getName(),
                main.getThreadGroup().getParent().getName(),
                main.getContextClassLoader().getName()));
    once(
        "states",
        () -> {
          Thread thread =
              new Thread(
                  () -> System.out.println("  running " + Thread.currentThread().getName()),
                  "worker");
          Object[] before = all(thread.getState(), thread.isAlive());
          thread.setPriority(Thread.MAX_PRIORITY);
          thread.start();
          thread.join();
          return all(
              before,
              thread.getState(),
              thread.isAlive(),
              thread.getThreadGroup(),
              thread.getStackTrace(),
              attempt(thread::start),
              thread.threadId() > main.threadId());
        });
    attempt(
        "uncaught",
        () -> {
          Thread thread =
              Thread.ofPlatform()
                  .name("failing")
                  .uncaughtExceptionHandler(
                      (t, e) -> System.out.println("  " + t.getName() + " " + show(e)))
                  .start(() -> Integer.parseInt("x"));
          thread.join();
        });
    once(
        "locals",
        () -> {
          ThreadLocal<String> own = new ThreadLocal<>();
          ThreadLocal<String> inherited = new InheritableThreadLocal<>();
          own.set("own");
          inherited.set("inherited");
          return Threads.start(() -> all(own.get(), inherited.get())).result();
        });
    once(
        "scoped values",
        () ->
            ScopedValue.where(SCOPED, "outer")
                .call(
                    () ->
                        all(
                            SCOPED.get(),
                            ScopedValue.where(SCOPED, "inner").call(SCOPED::get),
                            SCOPED.get(),
                            Threads.start(SCOPED::isBound).result())));
    once(
        "a volatile write ends a hot loop",
        () -> {
          Threads.Task spinner =
              Threads.start(
                  () -> {
                    while (!isStopped) {}
                    return "stopped";
                  });
          Thread.sleep(100);
          isStopped = true;
          return spinner.result();
        });
    once(
        "seen from another thread",
        () -> {
          Threads.Task sleeper =
              Threads.start(() -> attempt(() -> Thread.sleep(Long.MAX_VALUE)))
                  .awaitState(Thread.State.TIMED_WAITING);
          sleeper.setName("renamed");
          Object[] seen =
              all(
                  sleeper.getStackTrace()[0].getMethodName(),
                  Thread.getAllStackTraces().containsKey(sleeper),
                  sleeper.join(Duration.ofMillis(1)),
                  sleeper.getName());
          sleeper.interrupt();
          return all(seen, sleeper.result());
        });
  }
}
