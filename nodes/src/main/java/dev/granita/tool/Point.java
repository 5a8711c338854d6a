package dev.granita.tool;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.InstrumentableNode;
import com.oracle.truffle.api.instrumentation.InstrumentableNode.WrapperNode;
import com.oracle.truffle.api.instrumentation.ProbeNode;
import com.oracle.truffle.api.instrumentation.StandardTags;
import com.oracle.truffle.api.instrumentation.Tag;
import com.oracle.truffle.api.interop.NodeLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.ExecutableNode;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.source.SourceSection;
import dev.granita.base.EvaluationSite;
import dev.granita.classfile.Kind;
import dev.granita.source.LocalVariable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place in a method's outline: the root, a statement, a call, or a use of a variable. */
@ExportLibrary(NodeLibrary.class)
public final class Point extends Node implements InstrumentableNode, EvaluationSite {
  private static final Node[] NO_PARTS = {};
  private static final Attachment UNKNOWN = new Attachment(null, Assumption.NEVER_VALID);

  /** The trees that report here are under other roots, so a rewrite of this one would miss them. */
  private record Attachment(@Nullable ProbeNode probe, Assumption isCurrent) {}

  final Outline outline;
  private final Class<? extends Tag> tag;
  private final SourceSection section;
  private final int bci;
  private final @Nullable LocalVariable variable;

  @SuppressWarnings("UnusedVariable") // Truffle walks it.
  @Children
  private Node[] parts = NO_PARTS;

  @CompilationFinal private Attachment attachment = UNKNOWN;

  Point(
      Outline outline,
      Class<? extends Tag> tag,
      SourceSection section,
      int bci,
      @Nullable LocalVariable variable) {
    this.outline = outline;
    this.tag = tag;
    this.section = section;
    this.bci = bci;
    this.variable = variable;
  }

  void setParts(List<Point> points) {
    parts = points.toArray(NO_PARTS);
  }

  /** For a statement, its first instruction. */
  public int bci() {
    return bci;
  }

  /** What a read or a write is of. */
  public @Nullable LocalVariable variable() {
    return variable;
  }

  /** Null while no tool listens here. */
  @Nullable ProbeNode probe() {
    Attachment known = attachment;
    if (!known.isCurrent.isValid()) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      known = atomic(this::reattach);
    }
    return known.probe;
  }

  private Attachment reattach() {
    if (!attachment.isCurrent.isValid()) {
      attachment = new Attachment(findProbe(), Assumption.create("the same probe"));
    }
    return attachment;
  }

  private void detach() {
    if (attachment.isCurrent.isValid()) {
      attachment.isCurrent.invalidate();
    }
  }

  void enter(VirtualFrame frame) {
    ProbeNode probe = probe();
    if (probe != null) {
      probe.onEnter(frame);
    }
  }

  /** Reports a normal end, with a guest value that is boxed as in a call. */
  void leave(VirtualFrame frame, Kind kind, @Nullable Object value) {
    ProbeNode probe = probe();
    if (probe != null) {
      probe.onReturnValue(frame, kind == Kind.VOID ? null : outline.tools.show(kind, value));
    }
  }

  @Override
  public SourceSection getSourceSection() {
    return section;
  }

  @Override
  public boolean isInstrumentable() {
    return true;
  }

  @Override
  public boolean hasTag(Class<? extends Tag> asked) {
    if (asked == StandardTags.ExpressionTag.class) {
      // Granita does not offer this tag, but a debugger asks for it whenever it starts to step
      // over.
      SteppingPin.holdCurrentThread(outline.tools);
    }
    boolean isOfRoots =
        asked == StandardTags.RootBodyTag.class || asked == StandardTags.TryBlockTag.class;
    return asked == tag || (isOfRoots && this == outline.root);
  }

  @Override
  public @Nullable Object getNodeObject() {
    if (this == outline.root) {
      return outline.tools.exceptions();
    }
    return variable == null
        ? null
        : new VariableName(tag == StandardTags.WriteVariableTag.class, variable.name());
  }

  @Override
  public WrapperNode createWrapper(ProbeNode probe) {
    outline.entry.watch();
    detach();
    return new Wrapper(this, probe);
  }

  @Override
  public ExecutableNode parseExpression(String text) {
    return new EvaluateNode(outline.tools, text);
  }

  @ExportMessage
  boolean hasScope(@Nullable Frame frame) {
    return true;
  }

  @ExportMessage
  Object getScope(@Nullable Frame frame, boolean isEntering) {
    return newScope(frame == null ? null : frame.materialize());
  }

  @TruffleBoundary
  private Object newScope(@Nullable MaterializedFrame frame) {
    return frame == null ? Scope.declaredAt(outline, bci) : Scope.of(frame);
  }

  @ExportMessage
  boolean hasReceiverMember(@Nullable Frame frame) {
    return !outline.method().isStatic();
  }

  @ExportMessage
  Object getReceiverMember(@Nullable Frame frame) throws UnsupportedMessageException {
    if (!hasReceiverMember(frame)) {
      throw UnsupportedMessageException.create();
    }
    return LocalVariable.RECEIVER;
  }

  /** A debugger asks this of each frame that it shows. */
  @ExportMessage
  boolean hasRootInstance(@Nullable Frame frame) {
    SteppingPin.holdCurrentThread(outline.tools);
    return false;
  }

  @ExportMessage
  @SuppressWarnings("DoNotCallSuggester")
  Object getRootInstance(@Nullable Frame frame) throws UnsupportedMessageException {
    throw UnsupportedMessageException.create();
  }

  /** Holds a point's probe. Truffle takes it out again when the last listener has gone. */
  private static final class Wrapper extends Node implements WrapperNode {
    @Child private Point point;
    @Child private ProbeNode probe;

    Wrapper(Point point, ProbeNode probe) {
      this.point = point;
      this.probe = probe;
    }

    @Override
    public Node getDelegateNode() {
      return point;
    }

    @Override
    public ProbeNode getProbeNode() {
      return probe;
    }

    @Override
    protected void onReplace(Node successor, CharSequence reason) {
      point.detach();
    }
  }
}
