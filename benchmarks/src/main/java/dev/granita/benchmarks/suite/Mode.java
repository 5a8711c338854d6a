package dev.granita.benchmarks.suite;

import java.util.Locale;

/** How a program is run. */
enum Mode {
  /** A probe, once. */
  START,
  SMALL,
  LARGE,
  /** A probe's rounds, for a fixed time. */
  PEAK,
  /** The same, without a compiler. */
  INTERPRETED,
  /** An application at its small size, again and again in one process for a fixed time. */
  REPEATED;

  boolean isSize() {
    return this == SMALL || this == LARGE;
  }

  boolean hasRounds() {
    return this != START && !isSize();
  }

  /** Start-up is short enough for one hiccup to spoil it. */
  int leastRuns() {
    return this == START ? 3 : 1;
  }

  /** How long the rounds go on. HotSpot, and any interpreter, settles much sooner. */
  int seconds(int peakSeconds, Vm vm) {
    int seconds =
        switch (this) {
          case INTERPRETED -> peakSeconds / 4;
          case REPEATED -> peakSeconds * 2;
          default -> peakSeconds;
        };
    return Math.max(1, vm == Vm.HOTSPOT ? seconds / 6 : seconds);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
