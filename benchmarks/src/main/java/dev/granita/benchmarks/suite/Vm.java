package dev.granita.benchmarks.suite;

import java.util.Locale;

/** A way to run Java programs. Each has a command that takes the arguments of {@code java}. */
enum Vm {
  HOTSPOT("HotSpot", "benchmarks/peers/hotspot", "--version"),
  GRANITA("Granita", "bin/granita", "--version"),
  /** Granita through the Context API, on the host that Espresso runs on. */
  EMBEDDED("Granita", "benchmarks/peers/embedded", "--fetch"),
  ESPRESSO("Espresso", "benchmarks/peers/espresso", "--fetch");

  final String title;
  final String script;

  /** Makes the command build or fetch what it needs, and end. */
  final String preparingFlag;

  Vm(String title, String script, String preparingFlag) {
    this.title = title;
    this.script = script;
    this.preparingFlag = preparingFlag;
  }

  String interpreterFlag() {
    return this == HOTSPOT ? "-Xint" : "--engine.Compilation=false";
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
