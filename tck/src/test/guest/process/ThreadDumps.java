package guest.process;

import static guest.support.Cases.attempt;
import static guest.support.Cases.once;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Thread dumps show platform and virtual threads, mounted or not, with their monitors. */
public class ThreadDumps {
  static final class First {}

  static final class Second {}

  static final First FIRST = new First();
  static volatile boolean isSpinning;
  static volatile boolean isDone;

  static void parkLocked() {
    synchronized (new Second()) {
      new ThreadDumps().parkInMethod();
    }
  }

  synchronized void parkInMethod() {
    while (!isDone) {
      LockSupport.park(new First());
    }
  }

  static void block() {
    synchronized (FIRST) {
      isDone = true;
    }
  }

  static void await() {
    Second lock = new Second();
    synchronized (lock) {
      attempt(lock::wait);
    }
  }

  static void spin() {
    synchronized (new Second()) {
      isSpinning = true;
      while (!isDone) {
        Thread.onSpinWait();
      }
    }
  }

  static Thread start(Thread.Builder builder, String name, Thread.State state, Runnable body)
      throws InterruptedException {
    Thread thread = builder.name(name).start(body);
    while (thread.getState() != state) {
      Thread.sleep(1);
    }
    return thread;
  }

  static List<String> dump(HotSpotDiagnosticMXBean.ThreadDumpFormat format) throws IOException {
    Path directory = Files.createTempDirectory("dump");
    Path file = directory.resolve("threads");
    ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
        .dumpThreads(file.toString(), format);
    List<String> lines = Files.readAllLines(file);
    Files.delete(file);
    Files.delete(directory);
    return lines;
  }

  /**
   * A spinning thread may be at any line. HotSpot also lists a monitor that is waited on as locked.
   */
  static void show(List<String> dump, Thread thread) {
    String heading = "#" + thread.threadId() + " ";
    dump.stream()
        .dropWhile(line -> !line.startsWith(heading))
        .takeWhile(line -> !line.isEmpty())
        .filter(line -> line.startsWith("#") || line.contains("ThreadDumps"))
        .filter(line -> !(thread.getName().equals("waiting") && line.contains("- locked")))
        .map(line -> line.replaceAll("^#\\d+| \\d{4}-.*|@\\p{XDigit}+|\\(.*", ""))
        .forEach(System.out::println);
  }

  public static void main(String[] args) throws Exception {
    List<Thread> threads = new ArrayList<>();
    synchronized (FIRST) {
      for (Thread.Builder builder : List.of(Thread.ofPlatform().daemon(), Thread.ofVirtual())) {
        threads.add(start(builder, "parked", Thread.State.WAITING, ThreadDumps::parkLocked));
        threads.add(start(builder, "blocked", Thread.State.BLOCKED, ThreadDumps::block));
        threads.add(start(builder, "waiting", Thread.State.WAITING, ThreadDumps::await));
      }
      threads.add(Thread.ofVirtual().name("mounted").start(ThreadDumps::spin));
      while (!isSpinning) {
        Thread.sleep(1);
      }
      List<String> text = dump(HotSpotDiagnosticMXBean.ThreadDumpFormat.TEXT_PLAIN);
      List<String> json = dump(HotSpotDiagnosticMXBean.ThreadDumpFormat.JSON);
      isDone = true;
      threads.forEach(thread -> show(text, thread));
      for (String key : List.of("\"virtual\"", "\"carrier\"", "\"blockedOn\"")) {
        once(key, () -> json.stream().filter(line -> line.contains(key)).count());
      }
    }
    for (Thread thread : threads) {
      thread.interrupt();
      thread.join();
    }
  }
}
