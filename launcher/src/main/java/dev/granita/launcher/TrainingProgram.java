package dev.granita.launcher;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;

/**
 * A guest program that the start script runs once, to fill the host's AOT cache. It does what most
 * programs do, and gets hot enough for the Graal compiler to load its own classes.
 */
final class TrainingProgram {
  private static final int ROUNDS = 60;

  /** On a slow machine, a thinner cache is better than a first run that seems to hang. */
  private static final long LIMIT_MILLIS = 30_000;

  private record Reading(String kind, double value) {}

  private TrainingProgram() {}

  public static void main(String[] arguments) throws InterruptedException {
    Thread.ofPlatform().daemon().start(TrainingProgram::train).join(LIMIT_MILLIS);
  }

  private static void train() {
    // This brings in the VarHandles that java.util.concurrent rests on.
    System.out.println(new AtomicIntegerArray(1).incrementAndGet(0));
    System.out.println(new AtomicReference<>().compareAndSet(null, "set"));
    Thread.startVirtualThread(Thread::yield);
    System.out.println(describe(new Reading("first", 1)) + describe("second"));
    for (int round = 0; round < ROUNDS; round++) {
      System.out.printf("%d primes, %s%n", countPrimes(50_000), countKinds(500 + round));
      try {
        System.out.println(Integer.parseInt("round " + round));
      } catch (NumberFormatException e) {
        System.out.println(e.getStackTrace()[0]);
      }
    }
  }

  /** The VM links a pattern switch and the methods of a record itself. */
  private static String describe(Object subject) {
    return switch (subject) {
      case Reading reading -> reading + " " + reading.hashCode() + reading.equals(subject);
      default -> subject.toString();
    };
  }

  private static int countPrimes(int limit) {
    boolean[] composite = new boolean[limit];
    int count = 0;
    for (int n = 2; n < limit; n++) {
      if (!composite[n]) {
        count++;
        for (long multiple = (long) n * n; multiple < limit; multiple += n) {
          composite[(int) multiple] = true;
        }
      }
    }
    return count;
  }

  private static Map<String, Long> countKinds(int readings) {
    return IntStream.range(0, readings)
        .mapToObj(i -> new Reading("kind " + (i % 7), Math.sqrt(i)))
        .filter(reading -> reading.value() > 2)
        .collect(groupingBy(Reading::kind, TreeMap::new, counting()));
  }
}
