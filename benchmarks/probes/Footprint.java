import java.util.HashMap;
import java.util.function.IntFunction;

/** Heap bytes that ordinary objects keep alive. */
public class Footprint {
  private static final int COUNT = 500_000;

  record Point(int x, int y) {}

  static long used() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  static void measure(String name, IntFunction<Object> factory) {
    Object[] kept = new Object[COUNT];
    long before = used();
    for (int i = 0; i < COUNT; i++) {
      kept[i] = factory.apply(i);
    }
    Probe.report(name, (double) (used() - before) / kept.length, "bytes");
    java.lang.ref.Reference.reachabilityFence(kept);
  }

  public static void main(String[] args) {
    measure("footprint.point", i -> new Point(i, i));
    measure("footprint.array", i -> new int[2]);
    measure("footprint.string", i -> Integer.toString(1_000_000 + i));
    var map = new HashMap<Integer, Boolean>(2 * COUNT);
    map.put(-1, true);
    measure("footprint.mapentry", i -> map.put(1_000 + i, true));
  }
}
