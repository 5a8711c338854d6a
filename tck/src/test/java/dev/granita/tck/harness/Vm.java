package dev.granita.tck.harness;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The reference JVM, and the ways to run Granita. */
public enum Vm {
  /** Only its interpreter, because its compilers shorten or drop the messages of exceptions. */
  HOTSPOT("-Xint"),

  INTERPRETED("--engine.Compilation=false"),

  /** The others start from the default AOT cache. */
  COLD("--engine.Compilation=false", "-XX:AOTMode=off"),

  /**
   * Each method of a guest program waits for Graal at its tenth call. The rest is compiled only
   * where it is inlined, which keeps the run short. The compiler reports a deoptimization cycle as
   * a failure.
   */
  COMPILED(
      "--engine.CompilationFailureAction=ExitVM",
      "--engine.BackgroundCompilation=false",
      "--engine.MultiTier=false",
      "--engine.DynamicCompilationThresholds=false",
      "--engine.SingleTierCompilationThreshold=10",
      "--engine.OSRCompilationThreshold=4096",
      "--engine.CompileOnly=guest.,~guest.support.,~guest.library.,~$$Lambda,~.dispatch"),

  /** As a user runs it, with both tiers in the background, except that a failure is fatal. */
  TIERED("--engine.CompilationFailureAction=ExitVM");

  private final String flags;

  Vm(String... flags) {
    this.flags = String.join(" ", flags);
  }

  /** The start of a command line, to be added to. */
  public List<String> command() {
    List<String> command = new ArrayList<>();
    command.add(launcher());
    command.addAll(List.of(flags.split(" ")));
    command.add("-Dstdout.encoding=UTF-8");
    return command;
  }

  private String launcher() {
    if (this == HOTSPOT) {
      return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }
    Path distribution = GuestClasses.checkout().resolve("launcher/target/granita/bin/granita");
    return System.getProperty("granita.command", distribution.toString());
  }
}
