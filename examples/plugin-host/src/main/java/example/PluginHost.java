package example;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;

/**
 * Runs the plug-ins in a folder. Each is a Java file whose class has a method {@code static Object
 * run(List<String> lines, Consumer<String> log)}.
 */
public final class PluginHost {
  private static final List<String> LINES = List.of("to be or", "not to be");

  /** A plug-in can read the lists that it is given, and call only what is exported. */
  private static final HostAccess ACCESS =
      HostAccess.newBuilder(HostAccess.EXPLICIT).allowListAccess(true).build();

  /** The one service that the host offers. */
  public record Log(String plugin) implements Consumer<String> {
    @HostAccess.Export
    @Override
    public void accept(String message) {
      System.out.println(plugin + " says: " + message);
    }
  }

  private PluginHost() {}

  public static void main(String[] args) throws IOException {
    if (args.length != 1 || !Files.isDirectory(Path.of(args[0]))) {
      System.err.println("usage: java -jar plugin-host.jar FOLDER");
      System.exit(2);
    }
    try (Stream<Path> files = Files.list(Path.of(args[0]))) {
      for (Path file : files.filter(each -> each.toString().endsWith(".java")).sorted().toList()) {
        String name = file.getFileName().toString().replace(".java", "");
        System.out.println(name + " " + run(name, file));
      }
    }
  }

  private static String run(String name, Path file) throws IOException {
    try (Context context =
        Context.newBuilder("granita")
            .allowHostAccess(ACCESS)
            .option("granita.MaxHeap", "64MB")
            .option("granita.MaxCpuTime", "3s")
            .option("engine.WarnInterpreterOnly", "false")
            .build()) {
      Value plugin = context.eval(Source.newBuilder("granita", file.toFile()).build());
      if (!plugin.canInvokeMember("run")) {
        return "has no method run";
      }
      return "returned " + plugin.invokeMember("run", LINES, new Log(name));
    } catch (PolyglotException e) {
      if (e.isExit()) {
        return "exited with status " + e.getExitStatus();
      } else if (e.isResourceExhausted()) {
        return "was stopped: " + e.getMessage();
      }
      return e.isSyntaxError() ? "does not compile: " + e.getMessage() : "failed: " + e;
    }
  }
}
