package guest.support;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Races two actors over many fresh states, as jcstress does. The threads meet before each batch,
 * and then run through it side by side.
 */
public record Race<S>(String name, Supplier<S> newState, Consumer<S> first, Consumer<S> second) {
  private static final int BATCHES = Integer.getInteger("stress.batches", 100);
  private static final boolean SHOWS_COUNTS = Boolean.getBoolean("stress.counts");
  private static final int BATCH_SIZE = 200;
  private static final int SPINS_BEFORE_YIELD = 2000;

  /** Prints the outcomes that are not among the allowed ones, so a good run is always the same. */
  public void expect(Function<S, Object> outcome, String... allowed) throws InterruptedException {
    List<S> states = new ArrayList<>(Collections.nCopies(BATCH_SIZE, null));
    Map<String, Integer> counts = new TreeMap<>();
    AtomicInteger arrivals = new AtomicInteger();
    Thread other =
        new Thread(
            () -> {
              for (int batch = 0; batch < BATCHES; batch++) {
                act(second, states, arrivals, batch);
              }
            });
    other.start();
    for (int batch = 0; batch < BATCHES; batch++) {
      states.replaceAll(_ -> newState.get());
      act(first, states, arrivals, batch);
      for (S state : states) {
        counts.merge(Cases.show(outcome.apply(state)), 1, Integer::sum);
      }
    }
    other.join();
    if (SHOWS_COUNTS) {
      System.err.println(name + ": " + counts);
    }
    counts.keySet().removeAll(List.of(allowed));
    System.out.println(name + ": " + (counts.isEmpty() ? "no forbidden outcome" : counts));
  }

  private static <S> void act(
      Consumer<S> actor, List<S> states, AtomicInteger arrivals, int batch) {
    meet(arrivals, 4 * batch + 2);
    try {
      states.forEach(actor);
    } catch (RuntimeException | Error e) {
      // The other thread would wait for this one forever.
      System.out.println("an actor threw " + e);
    }
    meet(arrivals, 4 * batch + 4);
  }

  private static void meet(AtomicInteger arrivals, int awaited) {
    arrivals.incrementAndGet();
    for (int spins = 0; arrivals.get() < awaited; spins++) {
      if (spins > SPINS_BEFORE_YIELD) {
        Thread.yield();
      }
    }
  }
}
