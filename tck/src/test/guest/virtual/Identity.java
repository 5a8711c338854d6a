package guest.virtual;

import static guest.support.Cases.all;
import static guest.support.Cases.once;
import static guest.support.Cases.repeat;

import guest.support.Virtual;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;

/** What belongs to a virtual thread goes with it: locals, scoped values and its stack. */
public class Identity {
  private static final ThreadLocal<String> LOCAL = new ThreadLocal<>();
  private static final ScopedValue<String> SCOPED = ScopedValue.newInstance();
  private static final CountDownLatch IN_INITIALIZER = new CountDownLatch(1);
  private static volatile boolean isDone;
  private static volatile boolean isSpinning;

  /** It parks under a call from the VM, so its thread keeps the carrier. */
  static class Pinning {
    static final String VALUE;

    static {
      IN_INITIALIZER.countDown();
      while (!isDone) {
        LockSupport.park();
      }
      VALUE = "initialized";
    }
  }

  static List<StackTraceElement> afterSwitch(int depth) {
    if (depth > 0) {
      return afterSwitch(depth - 1);
    }
    Thread.yield();
    return List.of(new Throwable().getStackTrace());
  }

  static Object[] walk() {
    Thread.yield();
    var walker = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    return all(
        walker.getCallerClass(),
        walker.walk(frames -> frames.map(StackWalker.StackFrame::getMethodName).toList()));
  }

  static synchronized Object parked() {
    while (!isDone) {
      LockSupport.park();
    }
    return "unparked";
  }

  static Object spin() {
    Thread.yield();
    while (!isDone) {
      isSpinning = true;
    }
    return "stopped";
  }

  static Object[] finish(Virtual.Task task, Object seen) throws Exception {
    isDone = true;
    LockSupport.unpark(task.thread());
    Object[] result = all(seen, task.result(), task.thread().getStackTrace().length);
    isDone = false;
    return result;
  }

  public static void main(String[] args) {
    repeat(
        "locals",
        () ->
            Virtual.run(
                () -> {
                  Thread self = Thread.currentThread();
                  LOCAL.set("local");
                  String scoped =
                      ScopedValue.where(SCOPED, "scoped")
                          .call(
                              () -> {
                                String before = SCOPED.get();
                                Thread.sleep(1);
                                return before + SCOPED.get();
                              });
                  return all(
                      LOCAL.get(),
                      scoped,
                      SCOPED.isBound(),
                      self == Thread.currentThread(),
                      self.isVirtual());
                }));
    repeat("trace", () -> Virtual.run(() -> afterSwitch(2)));
    repeat("walk", () -> Virtual.run(Identity::walk));
    once(
        "unmounted",
        () -> {
          var task = Virtual.start(Identity::parked).awaitState(Thread.State.WAITING);
          return finish(task, task.thread().getStackTrace());
        });
    once(
        "mounted",
        () -> {
          var task = Virtual.start(Identity::spin);
          while (!isSpinning) {
            Thread.sleep(1);
          }
          return finish(
              task,
              Arrays.stream(task.thread().getStackTrace())
                  .map(StackTraceElement::getMethodName)
                  .toList());
        });
    once(
        "pinned",
        () -> {
          var task = Virtual.start(() -> Pinning.VALUE);
          IN_INITIALIZER.await();
          return finish(task, task.awaitState(Thread.State.WAITING).thread().getState());
        });
  }
}
