package guest.invoke;

import static guest.support.Cases.once;

import guest.support.ClassBytes;
import guest.support.Threads;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;

/** Threads that link the first dynamic call sites of a class at the same moment. */
public class LinkageRaces {
  private static final int THREADS = 2;

  static class Sites implements IntFunction<String> {
    @Override
    public String apply(int site) {
      return site == 0 ? "a" + site + ("b" + site).length() + ("c" + site).length() : "z" + site;
    }
  }

  static void race(IntFunction<?> sites, TreeSet<String> outcomes) throws InterruptedException {
    var ready = new AtomicInteger();
    List<Threads.Task> tasks = new ArrayList<>();
    for (int i = 0; i < THREADS; i++) {
      tasks.add(
          Threads.start(
              () -> {
                int site = ready.getAndIncrement();
                while (ready.get() < THREADS) {
                  Thread.yield();
                }
                return sites.apply(site);
              }));
    }
    for (Threads.Task task : tasks) {
      outcomes.add(task.result());
    }
  }

  public static void main(String[] args) {
    once(
        "outcomes",
        () -> {
          var outcomes = new TreeSet<String>();
          for (int round = 0; round < 100; round++) {
            Class<?> fresh =
                MethodHandles.lookup()
                    .defineHiddenClass(ClassBytes.of(Sites.class.getName()), true)
                    .lookupClass();
            race((IntFunction<?>) fresh.getDeclaredConstructor().newInstance(), outcomes);
          }
          return outcomes;
        });
  }
}
