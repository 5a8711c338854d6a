package dev.granita.launcher;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.Instrument;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;

/**
 * Truffle's profilers and debuggers. An engine loads every tool that it can find, so their jars are
 * on no path until an option asks for one.
 */
final class ToolKit {
  static final List<String> NAMES =
      List.of("cpusampler", "cputracer", "memtracer", "coverage", "insight", "dap", "inspect");

  /** Stands for all of them where a prefix of options is expected. */
  static final String ALL = "tools";

  private static final List<String> FOR_INTERNAL_CODE =
      List.of(
          "cpusampler.SampleInternal",
          "cputracer.TraceInternal",
          "memtracer.TraceInternal",
          "coverage.TrackInternal",
          "dap.Internal",
          "inspect.Internal");

  private ToolKit() {}

  static boolean isToolOption(String option) {
    return option.startsWith("--") && NAMES.contains(toolOf(option.substring("--".length())));
  }

  private static String toolOf(String option) {
    int end = 0;
    while (end < option.length() && option.charAt(end) != '.' && option.charAt(end) != '=') {
      end++;
    }
    return option.substring(0, end);
  }

  static Set<String> askedFor(Map<String, String> options) {
    Set<String> tools = new HashSet<>();
    for (String option : options.keySet()) {
      tools.add(toolOf(option));
    }
    tools.retainAll(NAMES);
    return tools;
  }

  /** Lets the engines that this thread creates find the tools. */
  static void load() throws LaunchException {
    File folder = new File(System.getProperty("granita.tools", besideThisJar("tools")));
    File[] jars = folder.listFiles();
    if (jars == null) {
      throw new LaunchException("Error: the tools are not installed in " + folder);
    }
    URL[] urls = new URL[jars.length];
    try {
      for (int i = 0; i < jars.length; i++) {
        urls[i] = jars[i].toURI().toURL();
      }
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
    Thread.currentThread()
        .setContextClassLoader(new URLClassLoader(urls, ToolKit.class.getClassLoader()));
  }

  static Instrument find(Engine engine, String tool) throws LaunchException {
    Instrument instrument = engine.getInstruments().get(tool);
    if (instrument == null) {
      throw new LaunchException("Error: the tool " + tool + " is not installed");
    }
    return instrument;
  }

  private static String besideThisJar(String name) {
    URL jar = ToolKit.class.getProtectionDomain().getCodeSource().getLocation();
    try {
      return Path.of(jar.toURI()).resolveSibling(name).toString();
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Makes the context for options of which some are the tools'. */
  static Context createContext(Map<String, String> given) throws LaunchException {
    load();
    Map<String, String> options = new LinkedHashMap<>(given);
    for (String option : given.keySet()) {
      String tool = toolOf(option);
      if (tool.equals("dap") || tool.equals("inspect")) {
        options.putIfAbsent("granita.Debuggable", "true");
      } else if (NAMES.contains(tool) && !tool.equals("insight")) {
        // Whoever sets up a profiler wants it on.
        options.putIfAbsent(tool, "true");
      }
      if (FOR_INTERNAL_CODE.contains(option) && "true".equals(given.get(option))) {
        options.putIfAbsent("granita.ShowJdk", "true");
      }
      if (tool.equals("cpusampler") && "flamegraph".equals(given.get(option))) {
        options.putIfAbsent("granita.PackageLast", "true");
      }
      if (option.endsWith(".OutputFile")) {
        checkWritable(Objects.requireNonNull(given.get(option)));
      }
    }
    String script = options.remove("insight");
    if (script == null) {
      return GuestProgram.createContext(options, GuestProgram.LANGUAGE);
    }
    Source source = readScript(script);
    Context context = GuestProgram.createContext(options, GuestProgram.LANGUAGE, "js");
    startInsight(context, source);
    return context;
  }

  /** A tool would find out only when the program has ended. */
  private static void checkWritable(String path) throws LaunchException {
    File file = new File(path).getAbsoluteFile();
    File place = file.exists() ? file : file.getParentFile();
    if (file.isDirectory() || place == null || !place.canWrite()) {
      throw new LaunchException("Error: cannot write " + path);
    }
  }

  /** As a source of Granita, which gives JavaScript a context of its own, safe from threads. */
  private static Source readScript(String path) throws LaunchException {
    File file = new File(path);
    if (!path.endsWith(".js")) {
      throw new LaunchException(
          "Error: --insight needs a JavaScript file, as in --insight=trace.js");
    }
    try {
      String text = new String(Files.readAllBytes(file.toPath()), StandardCharsets.UTF_8);
      return Source.newBuilder(GuestProgram.LANGUAGE, text, file.getName())
          .uri(file.toURI())
          .build();
    } catch (IOException e) {
      throw new LaunchException("Error: cannot read the Insight script " + path);
    }
  }

  @SuppressWarnings("unchecked")
  private static void startInsight(Context context, Source script) throws LaunchException {
    Function<Source, AutoCloseable> insight =
        find(context.getEngine(), "insight").lookup(Function.class);
    try {
      var _ = insight.apply(script);
      context.initialize(GuestProgram.LANGUAGE);
    } catch (PolyglotException e) {
      if (e.isInternalError()) {
        throw e;
      }
      throw new LaunchException("Error in the Insight script: " + e.getMessage());
    }
  }
}
