package guest.library;

import static guest.support.Cases.all;
import static guest.support.Cases.once;

import guest.support.Threads;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Executors, locks and concurrent collections, on several threads at once. */
public class Concurrency {
  private static final int WORKERS = 4;
  private static final int TURNS = 5000;

  static void inParallel(IntConsumer step) {
    try (ExecutorService pool = Executors.newFixedThreadPool(WORKERS)) {
      for (int worker = 0; worker < WORKERS; worker++) {
        pool.execute(() -> IntStream.range(0, TURNS).forEach(step));
      }
    }
  }

  public static void main(String[] args) {
    once(
        "atomics",
        () -> {
          AtomicLong sum = new AtomicLong();
          LongAdder adder = new LongAdder();
          inParallel(
              i -> {
                sum.updateAndGet(old -> old + i);
                adder.increment();
              });
          return all(sum, adder);
        });
    once(
        "maps",
        () -> {
          Map<Integer, Integer> hashed = new ConcurrentHashMap<>();
          Map<Integer, Integer> sorted = new ConcurrentSkipListMap<>();
          inParallel(
              i -> {
                hashed.merge(i % 700, 1, Integer::sum);
                sorted.merge(i % 700, 1, Integer::sum);
              });
          return all(hashed.equals(sorted), sorted.hashCode());
        });
    once(
        "lock",
        () -> {
          Lock lock = new ReentrantLock();
          int[] count = {0};
          inParallel(
              _ -> {
                lock.lock();
                count[0]++;
                lock.unlock();
              });
          return count;
        });
    once(
        "queue",
        () -> {
          BlockingQueue<Integer> queue = new ArrayBlockingQueue<>(8);
          Threads.Task consumer =
              Threads.start(
                  () -> {
                    long sum = 0;
                    for (int i = 0; i < TURNS; i++) {
                      sum = sum * 3 + queue.take();
                    }
                    return sum;
                  });
          for (int i = 0; i < TURNS; i++) {
            queue.put(i);
          }
          return consumer.result();
        });
    once(
        "parallel stream", () -> LongStream.range(0, 100_000).parallel().map(n -> n * n % 7).sum());
    once(
        "futures",
        () ->
            CompletableFuture.supplyAsync(() -> 6)
                .thenCombineAsync(CompletableFuture.supplyAsync(() -> 0), (a, b) -> a / b)
                .handle((_, failure) -> failure)
                .get());
  }
}
