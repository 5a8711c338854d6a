package dev.granita.launcher;

import java.io.File;
import java.util.List;

/**
 * Prints the VM options of a command line, each followed by a NUL. The start script must size the
 * host's heap before the launcher runs, and asks this program when it cannot see all options.
 */
final class OptionPrinter implements Words.Files {
  public static void main(String[] arguments) {
    VmOptions options = new VmOptions(null);
    try {
      new CommandLineParser(options, new OptionPrinter())
          .parse(List.of(arguments), OptionVariable.fromStartScript());
    } catch (LaunchException _) {
      // The launcher will meet the same error, and report it.
    }
    for (String option : options.inputArguments()) {
      System.out.print(option + '\0');
    }
    System.out.flush();
  }

  /** A pipe can be read only once, and is left to the launcher. */
  @Override
  public List<String> read(String path) throws LaunchException {
    return new File(path).isFile() ? ArgumentFile.read(path) : List.of();
  }
}
