package dev.granita.eval;

import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.ExceptionType;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.api.source.SourceSection;
import java.util.List;
import java.util.StringJoiner;

/** A source that does not compile. Its location is that of the first problem. */
@SuppressWarnings("serial")
@ExportLibrary(InteropLibrary.class)
final class SourceError extends AbstractTruffleException {
  private final transient SourceSection location;
  private final boolean isIncomplete;

  SourceError(Source source, List<Problem> problems) {
    super(describe(source, problems));
    Problem first = problems.getFirst();
    location = sectionOf(source, first);
    isIncomplete = first.code().endsWith(".premature.eof") || first.start() >= source.getLength();
  }

  /** A problem after the end of the text is shown at its last character. */
  private static SourceSection sectionOf(Source source, Problem problem) {
    int start = Math.max(0, Math.min(problem.start(), source.getLength() - 1));
    return source.createSection(
        start, Math.min(Math.max(1, problem.end() - start), source.getLength() - start));
  }

  private static String describe(Source source, List<Problem> problems) {
    StringJoiner text = new StringJoiner("\n");
    for (Problem problem : problems) {
      SourceSection section = sectionOf(source, problem);
      String place = section.getStartLine() + ":" + section.getStartColumn();
      text.add(source.getName() + ":" + place + ": " + problem.message());
    }
    return text.toString();
  }

  @ExportMessage
  ExceptionType getExceptionType() {
    return ExceptionType.PARSE_ERROR;
  }

  @ExportMessage
  boolean isExceptionIncompleteSource() {
    return isIncomplete;
  }

  @ExportMessage
  boolean hasSourceLocation() {
    return true;
  }

  @ExportMessage
  SourceSection getSourceLocation() {
    return location;
  }
}
