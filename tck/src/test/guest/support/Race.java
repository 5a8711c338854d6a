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
 * and then run through it in step.
 */
public record Race<S>(String name, Supplier<S> newState, Consumer<S> first, Consumer<S> second) {
  private static final int BATCHES = Integer.getInteger("stress.batches", 100);
  private static final boolean SHOWS_COUNTS = Boolean.getBoolean("stress.counts");
  private static final int BATCH_SIZE = 200;
  private static final int PATIENCE = 2000;

  /** Prints the outcomes that are not among the allowed ones, so a good run is always the same. */
  public void expect(Function<S, Object> outcome, String... allowed) throws InterruptedException {
    List<S> states = new ArrayList<>(Collections.nCopies(BATCH_SIZE, null));
    Map<String, Integer> counts = new TreeMap<>();
    AtomicInteger firstSteps = new AtomicInteger();
    AtomicInteger secondSteps = new AtomicInteger();
    Thread other =
        new Thread(
            () -> {
              for (int batch = 0; batch < BATCHES; batch++) {
                act(second, states, secondSteps, firstSteps);
              }
            });
    other.start();
    for (int batch = 0; batch < BATCHES; batch++) {
      states.replaceAll(_ -> newState.get());
      act(first, states, firstSteps, secondSteps);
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
      Consumer<S> actor, List<S> states, AtomicInteger own, AtomicInteger other) {
    meet(own, other);
    boolean isInStep = true;
    for (S state : states) {
      int step = own.getPlain() + 1;
      own.setOpaque(step);
      // A thread that has lost its processor is left behind for the rest of the batch.
      isInStep = isInStep && spinUntil(other, step);
      try {
        actor.accept(state);
      } catch (RuntimeException | Error e) {
        // The other thread would wait for this one forever.
        System.out.println("an actor threw " + e);
      }
    }
    meet(own, other);
  }

  private static void meet(AtomicInteger own, AtomicInteger other) {
    int step = own.incrementAndGet();
    while (!spinUntil(other, step)) {
      Thread.yield();
    }
  }

  private static boolean spinUntil(AtomicInteger progress, int step) {
    for (int spins = 0; spins < PATIENCE; spins++) {
      if (progress.get() >= step) {
        return true;
      }
    }
    return false;
  }
}
