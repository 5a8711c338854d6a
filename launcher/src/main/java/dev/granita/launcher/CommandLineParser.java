package dev.granita.launcher;

import dev.granita.launcher.Command.Channel;
import dev.granita.launcher.Command.Mode;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the command line of {@code java}: what to start. {@link VmOptions} reads the how. */
final class CommandLineParser {
  private static final String SOURCE_LAUNCHER =
      "jdk.compiler/com.sun.tools.javac.launcher.SourceLauncher";

  private final VmOptions options;
  private final Words.Files files;
  private final List<Command> commands = new ArrayList<>();
  private Mode mode = Mode.CLASS;
  private @Nullable String target;
  private boolean hasSourceVersion;

  /** A parser for one command line, which fills in {@code options}. */
  CommandLineParser(VmOptions options, Words.Files files) {
    this.options = options;
    this.files = files;
  }

  /** Returns what to do, in order. */
  List<Command> parse(List<String> arguments, Map<OptionVariable, String> variables)
      throws LaunchException {
    readVariable(OptionVariable.JAVA_TOOL_OPTIONS, variables);
    readVariable(OptionVariable.JDK_JAVA_OPTIONS, variables);
    Command last = readCommand(new Words(arguments, files));
    readVariable(OptionVariable._JAVA_OPTIONS, variables);
    commands.add(last);
    return commands;
  }

  private void readVariable(OptionVariable variable, Map<OptionVariable, String> variables)
      throws LaunchException {
    Words words = new Words(variable.split(variables.getOrDefault(variable, "")), files);
    while (words.nextIsOption()) {
      String option = words.next();
      if (choosesProgram(option) || requestForInformation(option) != null) {
        throw variable.error("Option " + option + " is not allowed");
      }
      readOption(option, words);
    }
    if (words.hasNext()) {
      throw variable.error("Cannot specify main class");
    }
  }

  private Command readCommand(Words words) throws LaunchException {
    while (mode != Mode.MODULE && words.nextIsOption()) {
      String option = words.next();
      Command request = requestForInformation(option);
      if (request != null) {
        return request;
      } else if (hasSourceVersion && choosesProgram(option)) {
        throw new LaunchException("Error: Option " + option + " is not allowed with --source");
      }
      readOption(option, words);
    }
    if (target != null) {
      return new Command.Run(mode, target, words.rest(), options);
    } else if (!words.hasNext()) {
      return options.aot().onlyCreates() ? bootOnly() : new Command.ShowUsage(Channel.STDERR, 1);
    }
    String program = words.next();
    if (!hasSourceVersion) {
      options.setClassPathIfAbsent(".");
    }
    return mode == Mode.CLASS && isSourceFile(program)
        ? runSourceFile(program, words.rest())
        : new Command.Run(mode, program, words.rest(), options);
  }

  private Command bootOnly() {
    options.setClassPathIfAbsent(".");
    return new Command.Run(Mode.BOOT, "", List.of(), options);
  }

  private boolean isSourceFile(String program) {
    return hasSourceVersion
        || (program.toLowerCase(Locale.ROOT).endsWith(".java") && new File(program).exists());
  }

  /** The JDK's compiler has a main class for this, which runs in the guest like any other. */
  private Command runSourceFile(String file, List<String> arguments) throws LaunchException {
    options.read("--add-modules=ALL-DEFAULT");
    options.addToSourcePath(file);
    List<String> all = new ArrayList<>(List.of(file));
    all.addAll(arguments);
    return new Command.Run(Mode.MODULE, SOURCE_LAUNCHER, all, options);
  }

  private static boolean choosesProgram(String option) {
    return List.of("-jar", "-m", "--module").contains(option) || option.startsWith("--module=");
  }

  private static @Nullable Command requestForInformation(String option) {
    return switch (option) {
      case "--version", "--full-version", "-Xinternalversion" ->
          new Command.ShowVersion(Channel.STDOUT);
      case "-version", "-fullversion" -> new Command.ShowVersion(Channel.STDERR);
      case "--help", "--help-extra" -> new Command.ShowUsage(Channel.STDOUT, 0);
      case "-help", "-h", "-?", "-X" -> new Command.ShowUsage(Channel.STDERR, 0);
      case "--help:engine" -> new Command.ShowOptions("engine.");
      case "--help:compiler" -> new Command.ShowOptions("compiler.");
      case "--help:granita", "--help:languages" -> new Command.ShowOptions("granita.");
      case "--help:tools" -> new Command.ShowOptions(ToolKit.ALL);
      case "--help:all", "--help:expert", "--help:internal" -> new Command.ShowOptions("");
      default -> null;
    };
  }

  private void readOption(String option, Words words) throws LaunchException {
    OptionWithOperand withOperand = OptionWithOperand.read(option, words);
    if (withOperand != null) {
      readOption(withOperand);
      return;
    }
    switch (option) {
      case "-jar" -> {
        if (!words.hasNext()) {
          throw new LaunchException("Error: -jar requires jar file specification\n" + Usage.TEXT);
        }
        // More options may come before the name of the jar.
        mode = target == null ? Mode.JAR : mode;
      }
      case "--dry-run" -> options.read("--granita.DryRun");
      case "--list-modules" -> choose(Mode.LIST_MODULES, "");
      case "--validate-modules" -> {
        options.read("-Djdk.module.validation=true");
        choose(Mode.BOOT, "");
      }
      case "--show-module-resolution" -> options.read("-Djdk.module.showModuleResolution=true");
      case "--show-version" -> commands.add(new Command.ShowVersion(Channel.STDOUT));
      case "-showversion" -> commands.add(new Command.ShowVersion(Channel.STDERR));
      case "--disable-@files" -> words.stopExpandingFiles();
      default -> {
        if (option.equals("-XshowSettings") || option.startsWith("-XshowSettings:")) {
          commands.add(new Command.Run(Mode.SHOW_SETTINGS, option, List.of(), options));
        } else {
          options.read(option);
        }
      }
    }
  }

  private void readOption(OptionWithOperand option) throws LaunchException {
    switch (option.name()) {
      case "--class-path" -> options.setClassPath(option.operand());
      case "--module" -> choose(Mode.MODULE, option.operand());
      case "--describe-module" -> choose(Mode.DESCRIBE_MODULE, option.operand());
      case "--source" -> {
        hasSourceVersion = true;
        options.read("-Djdk.internal.javac.source=" + option.operand());
      }
      default -> options.read(option.name() + "=" + option.operand());
    }
  }

  private void choose(Mode chosen, String subject) {
    mode = chosen;
    target = subject;
  }
}
