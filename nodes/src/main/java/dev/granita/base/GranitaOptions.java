package dev.granita.base;

import com.oracle.truffle.api.Option;
import dev.granita.limit.Limits;
import dev.granita.model.LockWordPolicy;
import dev.granita.vm.CacheOptions;
import dev.granita.vm.LaunchFlags;
import dev.granita.vm.Settings;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.graalvm.options.OptionCategory;
import org.graalvm.options.OptionKey;
import org.graalvm.options.OptionMap;
import org.graalvm.options.OptionStability;
import org.graalvm.options.OptionType;
import org.graalvm.options.OptionValues;
import org.jspecify.annotations.Nullable;

/** The options of a context. */
@Option.Group(GranitaLanguage.ID)
final class GranitaOptions {
  @Option(
      name = "Classpath",
      help = "The class path: folders and jars, separated by ':'.",
      usageSyntax = "<path>",
      category = OptionCategory.USER,
      stability = OptionStability.STABLE)
  static final OptionKey<String> CLASSPATH = new OptionKey<>("");

  @Option(
      name = "Properties",
      help = "A system property.",
      usageSyntax = "<value>",
      category = OptionCategory.USER,
      stability = OptionStability.STABLE)
  static final OptionKey<OptionMap<String>> PROPERTIES = OptionKey.mapOf(String.class);

  @Option(
      name = "Assertions",
      help = "The assertion flags of java, in order, separated by commas.",
      usageSyntax = "-ea,-da:<package>...",
      category = OptionCategory.USER,
      stability = OptionStability.STABLE)
  static final OptionKey<String> ASSERTIONS = new OptionKey<>("");

  @Option(
      name = "JavaHome",
      help = "The JDK 25 whose class library the guest uses (default: the host's).",
      usageSyntax = "<path>",
      category = OptionCategory.USER,
      stability = OptionStability.STABLE)
  static final OptionKey<String> JAVA_HOME = new OptionKey<>("");

  @Option(
      name = "StackSize",
      help = "The stack size of a thread, as -Xss sets it (default: 1048576).",
      usageSyntax = "<bytes>",
      category = OptionCategory.USER,
      stability = OptionStability.STABLE)
  static final OptionKey<Long> STACK_SIZE = new OptionKey<>(1L << 20);

  @Option(
      name = "HostFiles",
      help =
          "Use the host's files directly, with locks and mappings, and not the context's file system.",
      category = OptionCategory.USER,
      stability = OptionStability.STABLE)
  static final OptionKey<Boolean> HOST_FILES = new OptionKey<>(false);

  @Option(
      name = "Lockword",
      help = "Which classes have a lock word, as -Xlockword: sets it. Later entries win.",
      usageSyntax = "mode=default|minimizeFootprint|all,lockword=<class>,noLockword=<class>,what",
      category = OptionCategory.USER,
      stability = OptionStability.STABLE)
  static final OptionKey<LockWordPolicy> LOCKWORD =
      new OptionKey<>(LockWordPolicy.DEFAULT, new OptionType<>("Lockword", LockWordPolicy::parse));

  @Option(
      name = "Flatten",
      help = "Store the fields of values in place, in fields and arrays (default: true).",
      usageSyntax = "true|false",
      category = OptionCategory.USER,
      stability = OptionStability.STABLE)
  static final OptionKey<Boolean> FLATTEN = new OptionKey<>(true);

  @Option(
      name = "EnablePreview",
      help = "Let classes depend on preview features, as --enable-preview does.",
      category = OptionCategory.USER,
      stability = OptionStability.STABLE)
  static final OptionKey<Boolean> ENABLE_PREVIEW = new OptionKey<>(false);

  @Option(
      name = "VerboseClass",
      help = "Print a line for each class that is loaded, as -verbose:class does.",
      category = OptionCategory.USER,
      stability = OptionStability.STABLE)
  static final OptionKey<Boolean> VERBOSE_CLASS = new OptionKey<>(false);

  @Option(
      name = "Finalization",
      help = "Run finalizers. Turning this off is like --finalization=disabled.",
      category = OptionCategory.USER,
      stability = OptionStability.STABLE)
  static final OptionKey<Boolean> FINALIZATION = new OptionKey<>(true);

  @Option(
      name = "DryRun",
      help = "Load a program's main class, but do not run it, as --dry-run does.",
      category = OptionCategory.EXPERT,
      stability = OptionStability.STABLE)
  static final OptionKey<Boolean> DRY_RUN = new OptionKey<>(false);

  @Option(
      name = "ProcessSignals",
      help = "Give the signals of the process to the guest's handlers, and not to the host's.",
      category = OptionCategory.EXPERT,
      stability = OptionStability.STABLE)
  static final OptionKey<Boolean> PROCESS_SIGNALS = new OptionKey<>(false);

  @Option(
      name = "InputArguments",
      help = "An option that the guest sees among those of its VM. The keys count from 0.",
      usageSyntax = "<option>",
      category = OptionCategory.EXPERT,
      stability = OptionStability.STABLE)
  static final OptionKey<OptionMap<String>> INPUT_ARGUMENTS = OptionKey.mapOf(String.class);

  @Option(
      name = "MaxHeap",
      help = "The most memory that the guest may hold, off the heap too (default: no limit).",
      usageSyntax = "<size>KB|MB|GB",
      category = OptionCategory.USER,
      stability = OptionStability.STABLE)
  static final OptionKey<Long> MAX_HEAP =
      new OptionKey<>(Limits.NONE, new OptionType<>("MaxHeap", Limits::parseHeap));

  @Option(
      name = "MaxCpuTime",
      help = "The most processor time for all of the guest's threads (default: no limit).",
      usageSyntax = "<time>ms|s|m|h|d",
      category = OptionCategory.USER,
      stability = OptionStability.STABLE)
  static final OptionKey<Long> MAX_CPU_TIME =
      new OptionKey<>(Limits.NONE, new OptionType<>("MaxCpuTime", Limits::parseCpuTime));

  @Option(
      name = "MaxThreads",
      help = "The most platform threads that the guest may have running (default: no limit).",
      usageSyntax = "<count>",
      category = OptionCategory.USER,
      stability = OptionStability.STABLE)
  static final OptionKey<Long> MAX_THREADS =
      new OptionKey<>(Limits.NONE, new OptionType<>("MaxThreads", Limits::parseThreads));

  @Option(
      name = "AOTMode",
      help =
          "Whether to start from an AOT cache. With on, it is an error if none can be used (default: auto).",
      usageSyntax = "off|auto|on",
      category = OptionCategory.USER,
      stability = OptionStability.STABLE)
  static final OptionKey<CacheOptions.Mode> AOT_MODE =
      new OptionKey<>(
          CacheOptions.Mode.AUTO, new OptionType<>("AOTMode", CacheOptions.Mode::parse));

  @Option(
      name = "AOTCache",
      help = "The application cache to start from.",
      usageSyntax = "<file>",
      category = OptionCategory.USER,
      stability = OptionStability.STABLE)
  static final OptionKey<String> AOT_CACHE = new OptionKey<>("");

  @Option(
      name = "AOTCacheOutput",
      help = "Write an application cache when the context ends.",
      usageSyntax = "<file>",
      category = OptionCategory.USER,
      stability = OptionStability.STABLE)
  static final OptionKey<String> AOT_CACHE_OUTPUT = new OptionKey<>("");

  @Option(
      name = "AOTFolder",
      help = "Where the default cache lives (default: granita in the user's cache folder).",
      usageSyntax = "<folder>",
      category = OptionCategory.USER,
      stability = OptionStability.STABLE)
  static final OptionKey<String> AOT_FOLDER = new OptionKey<>("");

  private GranitaOptions() {}

  static Settings read(OptionValues options) {
    Map<String, String> properties = new LinkedHashMap<>();
    for (Map.Entry<String, String> property : options.get(PROPERTIES).entrySet()) {
      properties.put(property.getKey(), property.getValue());
    }
    if (options.hasBeenSet(CLASSPATH) || !properties.containsKey("java.class.path")) {
      properties.put("java.class.path", options.get(CLASSPATH));
    }
    if (!options.get(HOST_FILES)) {
      properties.computeIfPresent("java.class.path", (_, path) -> absolute(path));
    }
    String home =
        options.hasBeenSet(JAVA_HOME) ? options.get(JAVA_HOME) : System.getProperty("java.home");
    String assertions = options.get(ASSERTIONS);
    return new Settings(
        Path.of(home).toAbsolutePath(),
        properties,
        assertions.isEmpty() ? List.of() : List.of(assertions.split(",")),
        options.get(STACK_SIZE),
        options.get(LOCKWORD),
        options.get(FLATTEN),
        options.get(HOST_FILES),
        new Limits(options.get(MAX_HEAP), options.get(MAX_CPU_TIME), options.get(MAX_THREADS)),
        new LaunchFlags(
            options.get(ENABLE_PREVIEW),
            options.get(VERBOSE_CLASS),
            options.get(FINALIZATION),
            options.get(DRY_RUN),
            options.get(PROCESS_SIGNALS),
            inOrder(options.get(INPUT_ARGUMENTS))),
        new CacheOptions(
            options.get(AOT_MODE),
            pathOrNull(options.get(AOT_CACHE)),
            pathOrNull(options.get(AOT_CACHE_OUTPUT)),
            pathOrNull(options.get(AOT_FOLDER))));
  }

  private static @Nullable Path pathOrNull(String path) {
    try {
      return path.isEmpty() ? null : Path.of(path);
    } catch (InvalidPathException e) {
      throw new StartupException("cannot name the file " + path + ": " + e.getReason());
    }
  }

  /** The guest's working directory need not be the host's, where the embedder means these. */
  private static String absolute(String classPath) {
    StringJoiner entries = new StringJoiner(File.pathSeparator);
    for (String entry : classPath.split(File.pathSeparator, -1)) {
      if (!entry.isEmpty()) {
        entries.add(Path.of(entry).toAbsolutePath().normalize().toString());
      }
    }
    return entries.toString();
  }

  private static List<String> inOrder(OptionMap<String> numbered) {
    List<String> values = new ArrayList<>();
    for (String next = numbered.get("0"); next != null; next = numbered.get("" + values.size())) {
      values.add(next);
    }
    return values;
  }
}
