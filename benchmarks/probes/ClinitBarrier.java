/**
 * Static calls and field accesses must cost the same inside a long static initializer as after it.
 */
public class ClinitBarrier {
  private static final int OPERATIONS = 1_000_000;

  static class Slow {
    static long total;

    static {
      Probe.time("clinit.during", OPERATIONS, expected(), ClinitBarrier::callSlow);
    }

    static void add(int value) {
      total += value ^ (total >>> 7);
    }
  }

  static long callSlow(int operations) {
    Slow.total = 0;
    for (int i = 0; i < operations; i++) {
      Slow.add(i);
    }
    return Slow.total;
  }

  static long expected() {
    long total = 0;
    for (int i = 0; i < OPERATIONS; i++) {
      total += i ^ (total >>> 7);
    }
    return total;
  }

  public static void main(String[] args) {
    Slow.add(0);
    Probe.time("clinit.after", OPERATIONS, expected(), ClinitBarrier::callSlow);
  }
}
