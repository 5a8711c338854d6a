package dev.granita.tck.harness;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/**
 * Runs processes two at a time, since one that interprets, or waits for its compiler, keeps only
 * one core busy. It is not for programs whose threads must race.
 */
public final class Overlap {
  static {
    // The launcher's first run prepares its host, and a run beside that one would have no caches.
    GuestClasses.get().on(Vm.INTERPRETED).run("guest.support.Batch");
  }

  private Overlap() {}

  /** The jobs start in their order, so the longest should come first. All end before this does. */
  public static <T, R> List<R> map(List<T> jobs, Function<T, R> run) {
    try (ExecutorService threads = Executors.newFixedThreadPool(2)) {
      List<CompletableFuture<R>> results =
          jobs.stream()
              .map(job -> CompletableFuture.supplyAsync(() -> run.apply(job), threads))
              .toList();
      return results.stream().map(CompletableFuture::join).toList();
    }
  }
}
