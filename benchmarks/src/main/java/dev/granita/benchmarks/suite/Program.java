package dev.granita.benchmarks.suite;

import java.util.List;

/**
 * One row of a table.
 *
 * @param name an application, a start-up probe, or one figure of a probe
 * @param target what the program's script calls it: the application, or the probe's class
 */
record Program(String name, Mode mode, String target) {
  Program(String name, Mode mode) {
    this(name, mode, name);
  }

  /** Names the program in the data file, and its files. */
  String id() {
    return name + "-" + mode;
  }

  /** The command that runs this program on {@code jvm}, from the root of the checkout. */
  List<String> command(String jvm) {
    return switch (mode) {
      case START -> List.of("benchmarks/probe", jvm, target);
      case PEAK, INTERPRETED -> List.of("benchmarks/probe", jvm, "-Dprobe.only=" + name, target);
      case SMALL, LARGE, REPEATED ->
          List.of("benchmarks/workloads/run", jvm, target, mode.toString());
    };
  }
}
