package guest.threads;

import static guest.support.Cases.all;
import static guest.support.Cases.once;

import guest.support.Threads;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.ReentrantLock;

/** What {@code ThreadMXBean} says of threads that are blocked, parked and ended. */
public class ThreadInfos {
  private static final ThreadMXBean BEAN = ManagementFactory.getThreadMXBean();

  static Object[] describe(Thread thread) {
    ThreadInfo info = BEAN.getThreadInfo(thread.threadId(), 1);
    return all(
        info.getThreadName(),
        info.getThreadState(),
        info.getLockInfo().getClassName(),
        info.getLockOwnerId() == Thread.currentThread().threadId(),
        info.getBlockedCount() + info.getWaitedCount() > 0,
        info.getBlockedTime(),
        info.getStackTrace().length,
        Arrays.stream(BEAN.getAllThreadIds()).anyMatch(id -> id == thread.threadId()));
  }

  public static void main(String[] args) throws InterruptedException {
    ReentrantLock lock = new ReentrantLock();
    StringBuilder monitor = new StringBuilder();
    lock.lock();
    Threads.Task task;
    synchronized (monitor) {
      task =
          Threads.start(
              () -> {
                synchronized (monitor) {
                  lock.lock();
                  return "done";
                }
              });
      once("blocked", () -> describe(task.awaitState(Thread.State.BLOCKED)));
    }
    once("parked", () -> describe(task.awaitState(Thread.State.WAITING)));
    lock.unlock();
    once("ended", () -> all(task.result(), BEAN.getThreadInfo(task.threadId())));
    once("carrier", ThreadInfos::describeCarrier);
  }

  /** A virtual thread looks for the thread that carries it. */
  private static Object[] describeCarrier() throws Exception {
    Callable<Object[]> search =
        () ->
            Arrays.stream(BEAN.dumpAllThreads(false, false, 0))
                .filter(info -> info.getLockOwnerId() == Thread.currentThread().threadId())
                .map(info -> all(info.getThreadState(), info.getLockInfo().getClassName()))
                .toArray();
    try (var executor = Executors.newVirtualThreadPerTaskExecutor()) {
      return executor.submit(search).get();
    }
  }
}
