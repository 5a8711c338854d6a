package dev.granita.launcher;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * The environment variables that add to the options of {@code java}. The host would apply them to
 * itself, so the start script moves each to a system property.
 */
enum OptionVariable {
  JDK_JAVA_OPTIONS,
  JAVA_TOOL_OPTIONS,
  _JAVA_OPTIONS;

  /** The variables that the user set. */
  static Map<OptionVariable, String> fromStartScript() {
    Map<OptionVariable, String> values = new EnumMap<>(OptionVariable.class);
    for (OptionVariable variable : values()) {
      String value = System.getProperty("granita.variable." + variable);
      if (value != null) {
        values.put(variable, value);
      }
    }
    return values;
  }

  /** The line with which {@code java} warns that its options do not all show. */
  String notice(String value) {
    return (this == JDK_JAVA_OPTIONS ? "NOTE: Picked up " : "Picked up ") + this + ": " + value;
  }

  /** Splits at white space outside quotes. There are no escapes and no comments. */
  List<String> split(String value) throws LaunchException {
    List<String> words = new ArrayList<>();
    int next = 0;
    while (next < value.length()) {
      int start = next;
      StringBuilder word = new StringBuilder();
      while (next < value.length() && !Character.isWhitespace(value.charAt(next))) {
        char c = value.charAt(next++);
        if (c == '"' || c == '\'') {
          int end = value.indexOf(c, next);
          if (end < 0) {
            throw error("Unmatched quote");
          }
          word.append(value, next, end);
          next = end + 1;
        } else {
          word.append(c);
        }
      }
      if (next++ > start) {
        words.add(word.toString());
      }
    }
    return words;
  }

  LaunchException error(String problem) {
    return new LaunchException("Error: " + problem + " in environment variable " + this);
  }
}
