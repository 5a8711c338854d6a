package dev.granita.source;

import com.oracle.truffle.api.source.SourceSection;
import dev.granita.model.GuestMethod;
import java.lang.classfile.Attributes;
import java.lang.classfile.attribute.LineNumberInfo;
import java.lang.classfile.attribute.LineNumberTableAttribute;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The lines of one method, as its class file has them, and their sections. */
public final class MethodSource {
  private final SourceFile file;
  private final String owner;
  private final NavigableMap<Integer, Integer> lines;
  private final SourceSection section;

  public MethodSource(GuestMethod method, SourceFiles sources) {
    file = sources.of(method.owner());
    owner = method + method.descriptor();
    lines = linesByBci(method);
    lines.values().removeIf(line -> !file.canHave(line));
    Collection<Integer> numbers = lines.isEmpty() ? List.of(1) : lines.values();
    section = file.section(owner, Collections.min(numbers), Collections.max(numbers), true);
  }

  static NavigableMap<Integer, Integer> linesByBci(GuestMethod method) {
    NavigableMap<Integer, Integer> lines = new TreeMap<>();
    if (method.model().code().isPresent()) {
      for (LineNumberTableAttribute table :
          method.model().code().get().findAttributes(Attributes.lineNumberTable())) {
        for (LineNumberInfo entry : table.lineNumbers()) {
          if (entry.lineNumber() > 0) {
            lines.putIfAbsent(entry.startPc(), entry.lineNumber());
          }
        }
      }
    }
    return lines;
  }

  /** From the method's first line with code to its last. */
  public SourceSection section() {
    return section;
  }

  /** The line that starts at each of some instructions. One line may start at several. */
  public NavigableMap<Integer, Integer> lines() {
    return lines;
  }

  /** The section of the statement on a line. */
  public SourceSection statementOn(int line) {
    return file.section(owner + " line " + line, line, line, false);
  }

  /** The section of a call instruction. */
  public SourceSection callAt(int bci) {
    Map.Entry<Integer, Integer> start = lines.floorEntry(bci);
    int line = start == null ? section.getStartLine() : start.getValue();
    return file.section(owner + " call " + bci, line, line, false);
  }
}
