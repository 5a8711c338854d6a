package guest.process;

import static guest.support.Cases.all;
import static guest.support.Cases.show;

import guest.support.Cases;
import guest.support.Virtual;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;

/**
 * Virtual threads that wait for a class leave their carrier: Granita gets one for all of them.
 * HotSpot 25 pins them, so it gets a carrier for each.
 */
public class ClassWaits {
  private static final CountDownLatch STARTED = new CountDownLatch(1);
  private static final CountDownLatch RELEASED = new CountDownLatch(1);

  static class Gate {
    static long read;
    static double written;
    final int given;

    static {
      STARTED.countDown();
      Cases.attempt(RELEASED::await);
      read = 7;
    }

    Gate(int given) {
      this.given = given;
    }

    static long add(long a, double b, String c) {
      return read + a + (long) b + c.length();
    }
  }

  static class Beyond extends Gate {
    Beyond() {
      super((int) read);
    }
  }

  private static List<Cases.Case> uses(int kept) {
    MethodHandles.Lookup lookup = MethodHandles.lookup();
    MethodType adds = MethodType.methodType(long.class, long.class, double.class, String.class);
    return List.of(
        () -> kept + new Gate(kept).given,
        () -> kept + Gate.add(1L << 40, kept, "abc"),
        () -> kept * 2 + Gate.read,
        () -> all(kept, Gate.written = 0.5),
        () -> new Beyond().given,
        () -> Class.forName(Gate.class.getName()),
        () -> lookup.ensureInitialized(Gate.class),
        () -> Gate.class.getDeclaredMethod("add", adds.parameterArray()).invoke(null, 1, 2, ""),
        () -> Gate.class.getDeclaredConstructor(int.class).newInstance(3).given,
        () -> Gate.class.getDeclaredField("read").get(null),
        () -> (long) lookup.findStatic(Gate.class, "add", adds).invokeExact(4L, 5.0, ""),
        () -> (long) lookup.findStaticGetter(Gate.class, "read", long.class).invokeExact(),
        () -> (long) lookup.findStaticVarHandle(Gate.class, "read", long.class).get());
  }

  public static void main(String[] args) throws Exception {
    boolean unmounts = System.getProperty("java.vm.name").equals("Granita");
    System.setProperty("jdk.virtualThreadScheduler.parallelism", unmounts ? "1" : "64");
    Thread.ofPlatform().start(() -> Gate.add(0, 0, ""));
    STARTED.await();
    List<Virtual.Task> tasks = new ArrayList<>();
    for (Cases.Case use : uses(10)) {
      var running = new CountDownLatch(1);
      tasks.add(
          Virtual.start(
              () -> {
                running.countDown();
                return all(use.run(), Thread.interrupted());
              }));
      running.await();
    }
    Virtual.run(
        () -> {
          tasks.subList(0, 4).forEach(task -> task.thread().interrupt());
          RELEASED.countDown();
          return null;
        });
    for (Virtual.Task task : tasks) {
      System.out.println(show(task.result()));
    }
  }
}
