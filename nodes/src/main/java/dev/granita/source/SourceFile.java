package dev.granita.source;

import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.api.source.SourceSection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Gives out the sections of one source. Class files know only lines, but tools tell methods and
 * statements apart by their sections alone. So those that share their lines differ in a column.
 */
final class SourceFile {
  private final Source source;
  private final Map<String, SourceSection> sectionsByOwner = new HashMap<>();
  private final Set<SourceSection> taken = new HashSet<>();

  SourceFile(Source source) {
    this.source = source;
  }

  /** Whether there is no text, or the text reaches that line. */
  boolean canHave(int line) {
    return !source.hasCharacters() || line <= source.getLineCount();
  }

  /** The section of a range of lines. It is always the same for one owner, and no other's. */
  synchronized SourceSection section(String owner, int firstLine, int lastLine, boolean isMethod) {
    return sectionsByOwner.computeIfAbsent(
        owner,
        _ ->
            source.hasCharacters()
                ? inText(firstLine, lastLine, isMethod)
                : bare(firstLine, lastLine));
  }

  /** Only a method has the indentation. A section loses its last characters until it is unique. */
  private SourceSection inText(int firstLine, int lastLine, boolean isMethod) {
    String first = source.getCharacters(firstLine).toString();
    int indent = isMethod || first.isBlank() ? 0 : first.length() - first.stripLeading().length();
    int lineStart = source.getLineStartOffset(firstLine);
    int lastStart = Math.max(lineStart + indent, source.getLineStartOffset(lastLine));
    int lastEnd = source.getLineStartOffset(lastLine) + source.getLineLength(lastLine);
    // The section of an empty line is its line break.
    int end = Math.min(Math.max(lastEnd, lastStart + 1), source.getLength());
    for (int from = lineStart + indent; from >= lineStart; from--) {
      for (int to = end; to > lastStart; to--) {
        SourceSection section = source.createSection(from, to - from);
        if (taken.add(section)) {
          return section;
        }
      }
    }
    return source.createSection(lineStart, end - lineStart);
  }

  private SourceSection bare(int firstLine, int lastLine) {
    SourceSection section = source.createSection(firstLine, 1, lastLine, 1);
    if (!taken.add(section)) {
      section = source.createSection(firstLine, 1, lastLine, taken.size() + 1);
      taken.add(section);
    }
    return section;
  }
}
