package dev.granita.launcher;

import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.graalvm.options.OptionDescriptor;
import org.graalvm.options.OptionDescriptors;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.Language;

/** The text of {@code --help:engine} and its kin, taken from the options' own descriptions. */
final class OptionListing {
  private OptionListing() {}

  static void print(String prefix, PrintStream out) throws LaunchException {
    Map<String, String> helpBySyntax = new TreeMap<>();
    boolean isOfTools = prefix.equals(ToolKit.ALL);
    if (isOfTools) {
      ToolKit.load();
    }
    try (Engine engine = Engine.newBuilder().allowExperimentalOptions(true).build()) {
      collect(engine.getOptions(), prefix, helpBySyntax);
      for (String tool : isOfTools ? ToolKit.NAMES : List.<String>of()) {
        collect(ToolKit.find(engine, tool).getOptions(), tool, helpBySyntax);
      }
      for (Language language : engine.getLanguages().values()) {
        collect(language.getOptions(), prefix, helpBySyntax);
      }
    }
    helpBySyntax.forEach((syntax, help) -> out.print(syntax + "\n" + help.indent(4)));
  }

  private static void collect(OptionDescriptors options, String prefix, Map<String, String> into) {
    for (OptionDescriptor option : options) {
      if (option.getName().startsWith(prefix) && !option.isDeprecated()) {
        into.put(syntaxOf(option), option.getHelp());
      }
    }
  }

  private static String syntaxOf(OptionDescriptor option) {
    String name = "--" + option.getName() + (option.isOptionMap() ? ".<key>" : "");
    String values = option.getUsageSyntax();
    return values == null || values.isEmpty() ? name : name + "=" + values;
  }
}
