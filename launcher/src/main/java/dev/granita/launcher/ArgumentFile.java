package dev.granita.launcher;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;

/** The words of an {@code @argfile}, by the rules in the manual of {@code java}. */
final class ArgumentFile {
  private static final String BLANKS = " \t\f\r\n";

  private final String text;
  private int next;

  private ArgumentFile(String text) {
    this.text = text;
  }

  /** The file has the encoding of the command line that it stands for. */
  static List<String> read(String path) throws LaunchException {
    try (InputStream in = new FileInputStream(path)) {
      Charset encoding = Charset.forName(System.getProperty("native.encoding"));
      return split(new String(in.readAllBytes(), encoding));
    } catch (IOException _) {
      throw new LaunchException("Error: could not open `" + path + "'");
    }
  }

  static List<String> split(String text) {
    ArgumentFile file = new ArgumentFile(text);
    List<String> words = new ArrayList<>();
    while (file.skipBlanks()) {
      file.readWordOrComment(words);
    }
    return words;
  }

  /** Returns whether any text is left. */
  private boolean skipBlanks() {
    while (nextIsOneOf(BLANKS)) {
      next++;
    }
    return next < text.length();
  }

  private void readWordOrComment(List<String> words) {
    StringBuilder word = new StringBuilder();
    while (next < text.length() && !nextIsOneOf(BLANKS)) {
      char c = text.charAt(next++);
      if (c == '#') {
        // A comment takes the word that it touches with it.
        while (!isAtEndOfLine()) {
          next++;
        }
        return;
      } else if (c == '"' || c == '\'') {
        readQuoted(c, word);
      } else {
        word.append(c);
      }
    }
    words.add(word.toString());
  }

  /** The end of a line closes a quote too, unless a backslash continues the line. */
  private void readQuoted(char quote, StringBuilder word) {
    while (!isAtEndOfLine()) {
      char c = text.charAt(next++);
      if (c == quote) {
        return;
      } else if (c != '\\') {
        word.append(c);
      } else if (isAtEndOfLine()) {
        skipBlanks();
      } else {
        word.append(unescape(text.charAt(next++)));
      }
    }
  }

  private static char unescape(char c) {
    int index = "nrtf".indexOf(c);
    return index < 0 ? c : "\n\r\t\f".charAt(index);
  }

  private boolean isAtEndOfLine() {
    return next == text.length() || nextIsOneOf("\r\n");
  }

  private boolean nextIsOneOf(String characters) {
    return next < text.length() && characters.indexOf(text.charAt(next)) >= 0;
  }
}
