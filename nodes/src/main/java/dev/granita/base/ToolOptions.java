package dev.granita.base;

import com.oracle.truffle.api.Option;
import org.graalvm.options.OptionCategory;
import org.graalvm.options.OptionKey;
import org.graalvm.options.OptionStability;

/** The options of a context that only profilers and debuggers notice. */
@Option.Group(GranitaLanguage.ID)
public final class ToolOptions {
  @Option(
      name = "SourcePath",
      help = "Where tools find sources: folders, archives and single files, separated by ':'.",
      usageSyntax = "<path>",
      category = OptionCategory.USER,
      stability = OptionStability.STABLE)
  public static final OptionKey<String> SOURCE_PATH = new OptionKey<>("");

  @Option(
      name = "ShowJdk",
      help = "Show the JDK's classes to tools as part of the program, with their sources.",
      category = OptionCategory.USER,
      stability = OptionStability.STABLE)
  public static final OptionKey<Boolean> SHOW_JDK = new OptionKey<>(false);

  @Option(
      name = "Debuggable",
      help = "Let a debugger that attaches later stop in calls that are running already.",
      category = OptionCategory.USER,
      stability = OptionStability.STABLE)
  public static final OptionKey<Boolean> DEBUGGABLE = new OptionKey<>(false);

  @Option(
      name = "PackageLast",
      help =
          "Let profilers write 'C.m in a.b' for 'a.b.C.m', since a flame graph cuts names short.",
      category = OptionCategory.USER,
      stability = OptionStability.STABLE)
  public static final OptionKey<Boolean> PACKAGE_LAST = new OptionKey<>(false);

  private ToolOptions() {}
}
