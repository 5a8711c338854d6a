package dev.granita.launcher;

import java.util.List;
import java.util.Map;

/** Parses command lines, in which an argument file's name is its text: {@code @-ea,Main}. */
final class Lines {
  private Lines() {}

  static List<Command> parse(List<String> words, Map<OptionVariable, String> variables)
      throws LaunchException {
    VmOptions options = new VmOptions(null);
    List<Command> commands =
        new CommandLineParser(options, name -> List.of(name.split(","))).parse(words, variables);
    options.checkTuningFlags();
    return commands;
  }

  static List<Command> parse(String line) throws LaunchException {
    return parse(List.of(line.split(" ")), Map.of());
  }

  static Command.Run run(String line) throws LaunchException {
    return (Command.Run) parse(line).getLast();
  }
}
