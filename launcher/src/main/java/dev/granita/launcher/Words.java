package dev.granita.launcher;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * The words of a command line. An {@code @argfile} is expanded only when the parser reaches it, so
 * the program's own arguments stay as they are.
 */
final class Words {
  /** Gives the words of an argument file. */
  interface Files {
    List<String> read(String path) throws LaunchException;
  }

  private final Deque<String> expanded = new ArrayDeque<>();
  private final Deque<String> typed;
  private final Files files;
  private boolean expandsFiles = true;

  Words(List<String> words, Files files) {
    this.typed = new ArrayDeque<>(words);
    this.files = files;
  }

  boolean hasNext() throws LaunchException {
    while (expanded.isEmpty() && !typed.isEmpty()) {
      String word = typed.remove();
      if (!expandsFiles || !word.startsWith("@") || word.equals("@")) {
        expanded.add(word);
      } else if (word.startsWith("@@")) {
        expanded.add(word.substring(1));
      } else {
        expanded.addAll(files.read(word.substring(1)));
      }
    }
    return !expanded.isEmpty();
  }

  boolean nextIsOption() throws LaunchException {
    return hasNext() && expanded.element().startsWith("-");
  }

  /** Call this only after {@link #hasNext} or {@link #nextIsOption} has said yes. */
  String next() {
    return expanded.remove();
  }

  void stopExpandingFiles() {
    expandsFiles = false;
  }

  List<String> rest() {
    List<String> rest = new ArrayList<>(expanded);
    rest.addAll(typed);
    return rest;
  }
}
