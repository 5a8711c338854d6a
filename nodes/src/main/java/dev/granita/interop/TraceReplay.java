package dev.granita.interop;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.api.source.SourceSection;
import dev.granita.base.GranitaLanguage;
import dev.granita.model.GuestObject;
import dev.granita.model.Strings;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

/**
 * Gives an exception the frames of a guest stack trace. Truffle records only the frames that an
 * exception unwinds, and by the time that one leaves the guest, those are gone. So this calls one
 * empty root for each element of the trace, and throws from the innermost.
 */
final class TraceReplay extends RootNode {
  /** Bounds the host stack that a replay takes. */
  private static final int MAX_FRAMES = 128;

  private final String name;
  private final @Nullable CallTarget callee;
  @Child private Position position;

  private static final class Position extends Node {
    private final @Nullable SourceSection section;

    Position(@Nullable SourceSection section) {
      this.section = section;
    }

    @Override
    public @Nullable SourceSection getSourceSection() {
      return section;
    }
  }

  private TraceReplay(Jvm jvm, GuestObject element, @Nullable CallTarget callee) {
    super(jvm.language());
    this.callee = callee;
    name = text(element, "declaringClass") + "." + text(element, "methodName");
    position = new Position(sectionOf(element));
  }

  /** Throws {@code value} through the given guest {@code StackTraceElement}s, if there are any. */
  static void raise(ThrowableValue value, @Nullable Object[] elements) {
    CallTarget outermost = null;
    for (int i = 0; i < Math.min(elements.length, MAX_FRAMES); i++) {
      if (elements[i] instanceof GuestObject element) {
        outermost = new TraceReplay(value.border.jvm, element, outermost).getCallTarget();
      }
    }
    if (outermost != null) {
      outermost.call(value);
    }
  }

  private static @Nullable String text(GuestObject element, String field) {
    return element.guestClass().slot(field).getObject(element) instanceof GuestObject string
        ? Strings.read(string)
        : null;
  }

  private static @Nullable SourceSection sectionOf(GuestObject element) {
    String file = text(element, "fileName");
    int line = element.guestClass().slot("lineNumber").getInt(element);
    if (file == null || line < 1) {
      return null;
    }
    return Source.newBuilder(GranitaLanguage.ID, "", file)
        .content(Source.CONTENT_NONE)
        .build()
        .createSection(line);
  }

  @Override
  public Object execute(VirtualFrame frame) {
    if (callee == null) {
      throw new ThrownException((ThrowableValue) frame.getArguments()[0], position);
    }
    return callee.call(position, frame.getArguments());
  }

  @Override
  public String getName() {
    return name;
  }
}
