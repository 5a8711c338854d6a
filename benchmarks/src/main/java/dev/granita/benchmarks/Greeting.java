package dev.granita.benchmarks;

/** The guest program of {@link ContextBenchmark}. */
public final class Greeting {
  static final String TEXT = "hello";

  private Greeting() {}

  public static void main(String[] args) {
    System.out.print(TEXT);
  }
}
