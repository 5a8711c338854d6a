import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * Two threads at work at once. In {@code threads.apart} each does what {@code objects.tree} does,
 * so the two figures are equal on a JVM that scales. In {@code threads.shared} they move money
 * between the locked accounts of one concurrent map.
 */
public class TwoThreads {
  private static final int TRANSFERS = 20_000;

  static final class Account {
    private long balance;
    private int entries;

    synchronized void book(long amount) {
      balance += amount;
      entries++;
    }

    synchronized long checksum() {
      return balance + entries;
    }
  }

  static long onBoth(ExecutorService pool, Callable<Long> work) {
    try {
      long sum = 0;
      for (Future<Long> result : pool.invokeAll(List.of(work, work))) {
        sum += result.get();
      }
      return sum;
    } catch (InterruptedException | ExecutionException e) {
      throw new AssertionError(e);
    }
  }

  static long transfer(Map<Integer, Account> accounts, int transfers) {
    for (int i = 0; i < transfers; i++) {
      accounts.computeIfAbsent(i * 31 % 1009, _ -> new Account()).book(-i);
      accounts.computeIfAbsent(i * 57 % 1013, _ -> new Account()).book(i);
    }
    return transfers;
  }

  static long shared(ExecutorService pool, int transfers) {
    Map<Integer, Account> accounts = new ConcurrentHashMap<>();
    long done = onBoth(pool, () -> transfer(accounts, transfers));
    return done + accounts.values().stream().mapToLong(Account::checksum).sum();
  }

  public static void main(String[] args) {
    try (ExecutorService pool = Executors.newFixedThreadPool(2)) {
      Probe.time(
          "threads.apart",
          Trees.OPERATIONS,
          2 * Trees.EXPECTED,
          operations -> onBoth(pool, () -> Trees.insertAndSearch(operations)));
      Probe.time("threads.shared", TRANSFERS, 6 * TRANSFERS, transfers -> shared(pool, transfers));
    }
  }
}
