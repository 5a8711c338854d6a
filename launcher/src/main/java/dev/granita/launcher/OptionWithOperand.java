package dev.granita.launcher;

import org.jspecify.annotations.Nullable;

/**
 * An option such as {@code -p lib}, {@code --module-path lib} or {@code --module-path=lib}.
 *
 * @param name its long form
 */
record OptionWithOperand(String name, String operand) {
  /**
   * Takes the operand from {@code words} if it is not joined. Null for any other kind of option.
   */
  static @Nullable OptionWithOperand read(String option, Words words) throws LaunchException {
    int equals = option.startsWith("--") ? option.indexOf('=') : -1;
    String name = longFormOf(equals < 0 ? option : option.substring(0, equals));
    String needed = operandOf(name);
    if (needed == null) {
      return null;
    }
    String operand = null;
    if (equals >= 0) {
      operand = option.substring(equals + 1);
    } else if (words.hasNext() && !words.nextIsOption()) {
      operand = words.next();
    }
    // An empty class path stands for the working directory.
    if (operand == null || (operand.isEmpty() && !name.equals("--class-path"))) {
      throw new LaunchException("Error: " + option + " requires " + needed);
    }
    return new OptionWithOperand(name, operand);
  }

  private static String longFormOf(String name) {
    return switch (name) {
      case "-cp", "-classpath" -> "--class-path";
      case "-p" -> "--module-path";
      case "-m" -> "--module";
      case "-d" -> "--describe-module";
      default -> name;
    };
  }

  private static @Nullable String operandOf(String name) {
    return switch (name) {
      case "--class-path" -> "class path specification";
      case "--module-path", "--upgrade-module-path" -> "module path specification";
      case "--module", "--describe-module" -> "module name";
      case "--source" -> "source version";
      default -> ModuleOptions.propertyOf(name) == null ? null : "modules to be specified";
    };
  }
}
