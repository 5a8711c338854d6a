package guest.bytecode;

import static guest.support.Cases.all;
import static guest.support.Cases.repeat;

/** Loops that are compiled while they run, and then meet something new. */
public class Loops {
  private static final int TURNS = 20_000;

  static Object[] localsOfEveryKind() {
    long sum = 0;
    float small = 0;
    double large = 1;
    String last = null;
    for (int i = 0; i < TURNS; i++) {
      sum += i;
      small += 0.5f;
      large *= 1.0001;
      if (i == TURNS - 10) {
        last = "seen late";
      }
    }
    return all(sum, small, large, last);
  }

  static int nestedWithLabels() {
    int count = 0;
    outer:
    for (int i = 0; ; i++) {
      for (int j = 0; j < 200; j++) {
        if (j > i) {
          continue outer;
        }
        if (i * j > 36_000) {
          break outer;
        }
        count += i ^ j;
      }
    }
    return count;
  }

  static long leftByAnException() {
    int[] values = new int[TURNS];
    long sum = 0;
    int i = 0;
    try {
      while (true) {
        sum += values[i] + i++;
      }
    } catch (ArrayIndexOutOfBoundsException e) {
      return sum + i;
    }
  }

  static long catchesInside() {
    long sum = 0;
    for (int i = 0; i < TURNS; i++) {
      try {
        sum += TURNS / (i < TURNS / 2 ? 1 : i % 1000);
      } catch (ArithmeticException e) {
        sum = -sum;
      }
    }
    return sum;
  }

  static synchronized boolean holdsMonitors(Object lock) {
    synchronized (lock) {
      for (int i = 0; ; i++) {
        if (i == TURNS) {
          return Thread.holdsLock(lock) && Thread.holdsLock(Loops.class);
        }
      }
    }
  }

  static int counterOverflows() {
    int turns = 0;
    for (int i = Integer.MAX_VALUE - TURNS; i > 0; i++) {
      turns++;
    }
    return turns;
  }

  static String traceFromInside() {
    for (int i = 0; ; i++) {
      if (i == TURNS) {
        StackTraceElement[] trace = new Throwable().getStackTrace();
        return trace[0] + " " + trace[1].getMethodName().equals(trace[0].getMethodName());
      }
    }
  }

  public static void main(String[] args) {
    Object lock = new Object();
    repeat("locals", 3, Loops::localsOfEveryKind);
    repeat("labels", 3, Loops::nestedWithLabels);
    repeat("exception", 3, Loops::leftByAnException);
    repeat("handler", 3, Loops::catchesInside);
    repeat(
        "monitors",
        3,
        () -> all(holdsMonitors(lock), Thread.holdsLock(lock), Thread.holdsLock(Loops.class)));
    repeat("overflow", 3, Loops::counterOverflows);
    repeat("trace", 3, Loops::traceFromInside);
  }
}
