package guest.files;

import static guest.support.Cases.all;
import static guest.support.Cases.once;
import static guest.support.Cases.outcome;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Child processes: their streams, their surroundings and their ends. */
public class ChildProcesses {
  static ProcessBuilder sh(String script) {
    return new ProcessBuilder("sh", "-c", script);
  }

  static Object[] finish(Process process) throws Exception {
    return all(
        process.inputReader().lines().toList(),
        process.errorReader().lines().toList(),
        process.waitFor());
  }

  static void streams(Scratch scratch) {
    once("outputs", () -> finish(sh("echo out; echo err >&2; exit 3").start()));
    once("merged", () -> finish(sh("echo out; echo err >&2").redirectErrorStream(true).start()));
    once(
        "arguments",
        () ->
            finish(new ProcessBuilder("sh", "-c", "printf '<%s>' \"$@\"", "-", "", "a b").start()));
    once(
        "dialogue",
        () -> {
          Process cat = new ProcessBuilder("cat").start();
          cat.outputWriter().append("ping\n").flush();
          String answer = cat.inputReader().readLine();
          cat.getOutputStream().close();
          return all(answer, finish(cat));
        });
    once(
        "more than a pipe holds",
        () -> sh("head -c 200000 /dev/zero").start().getInputStream().readAllBytes().length);
    File in = scratch.path("in").toFile();
    File out = scratch.path("out").toFile();
    once(
        "files",
        () -> {
          Files.writeString(in.toPath(), "text ");
          Files.writeString(out.toPath(), "replaced");
          sh("cat").redirectInput(in).redirectOutput(out).start().waitFor();
          sh("printf more >&2; echo lost")
              .redirectError(Redirect.appendTo(out))
              .redirectOutput(Redirect.DISCARD)
              .start()
              .waitFor();
          return Files.readString(out.toPath());
        });
    once("inherited", () -> sh("echo from the child").inheritIO().start().waitFor());
    once(
        "pipeline",
        () ->
            finish(
                ProcessBuilder.startPipeline(List.of(sh("echo b; echo a"), sh("sort"), sh("cat")))
                    .getLast()));
  }

  static void surroundings(Scratch scratch) {
    once(
        "environment",
        () -> {
          ProcessBuilder builder = sh("echo $GREETING ${HOME-none}");
          builder.environment().put("GREETING", "a=b");
          builder.environment().remove("HOME");
          return finish(builder.start());
        });
    scratch.show("directory", () -> finish(sh("pwd").directory(scratch.path("").toFile()).start()));
    scratch.show("no directory", () -> sh("pwd").directory(scratch.path("none").toFile()).start());
    scratch.show("no program", () -> new ProcessBuilder(scratch.path("none").toString()).start());
  }

  static void handles() {
    once(
        "identifier",
        () -> {
          Process process = sh("echo $$").start();
          return Long.parseLong(process.inputReader().readLine()) == process.pid();
        });
    once(
        "running",
        () -> {
          Process process = new ProcessBuilder("sleep", "60").start();
          ProcessHandle handle = process.toHandle();
          Object[] alive =
              all(
                  process.isAlive(),
                  process.waitFor(1, TimeUnit.MILLISECONDS),
                  outcome(process::exitValue),
                  handle.info().arguments().orElseThrow(),
                  handle.parent().orElseThrow().equals(ProcessHandle.current()),
                  ProcessHandle.current().children().anyMatch(handle::equals));
          process.destroy();
          return all(alive, process.onExit().get().exitValue(), handle.isAlive());
        });
    once("killed", () -> new ProcessBuilder("sleep", "60").start().destroyForcibly().waitFor());
    once("no process", () -> ProcessHandle.of(Integer.MAX_VALUE));
  }

  public static void main(String[] args) throws IOException {
    try (Scratch scratch = new Scratch()) {
      streams(scratch);
      surroundings(scratch);
    }
    handles();
  }
}
