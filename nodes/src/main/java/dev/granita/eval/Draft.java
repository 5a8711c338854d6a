package dev.granita.eval;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A user's text with insertions that make a compilation unit of it. Lines keep their numbers. */
final class Draft {
  private record Insertion(int offset, String text) {}

  private final String original;
  private final List<Insertion> insertions;

  Draft(String original) {
    this(original, List.of());
  }

  private Draft(String original, List<Insertion> insertions) {
    this.original = original;
    this.insertions = insertions;
  }

  int originalLength() {
    return original.length();
  }

  /** Inserts at an offset of the original, after what was inserted there before. */
  Draft with(int offset, String text) {
    List<Insertion> more = new ArrayList<>(insertions);
    more.add(new Insertion(offset, text));
    more.sort(Comparator.comparingInt(Insertion::offset));
    return new Draft(original, more);
  }

  /** Appends on a new line, since the original may end in a comment. */
  Draft ending(String text) {
    return with(original.length(), "\n" + text);
  }

  String text() {
    StringBuilder text = new StringBuilder(original);
    for (Insertion each : insertions.reversed()) {
      text.insert(each.offset, each.text);
    }
    return text.toString();
  }

  /** Where a position of {@link #text} is in the original. Inserted text has no width there. */
  int toOriginal(long position) {
    long left = Math.max(0, position);
    for (Insertion each : insertions) {
      if (left < each.offset) {
        break;
      }
      left = Math.max(each.offset, left - each.text.length());
    }
    return (int) Math.min(left, original.length());
  }
}
