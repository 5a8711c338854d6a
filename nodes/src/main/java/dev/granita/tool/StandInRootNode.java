package dev.granita.tool;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.frame.FrameSlotKind;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExecutableNode;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.source.SourceSection;
import dev.granita.base.CodeNode;
import dev.granita.base.EvaluationSite;
import dev.granita.base.GuestRootNode;
import dev.granita.thread.Freeze;
import org.jspecify.annotations.Nullable;

/**
 * Stands on the host's stack for a watched frame that is still frozen, while its callees run. Its
 * arguments are the carrier, the activation, and what runs the callees.
 */
final class StandInRootNode extends GuestRootNode implements EvaluationSite {
  private final Outline outline;

  StandInRootNode(Outline outline) {
    super(outline.tools.jvm.language(), newDescriptor(), outline.tools.jvm);
    this.outline = outline;
  }

  private static FrameDescriptor newDescriptor() {
    FrameDescriptor.Builder builder = FrameDescriptor.newBuilder();
    builder.addSlots(Activation.SLOT + 1, FrameSlotKind.Static);
    return builder.build();
  }

  @Override
  public @Nullable Object execute(VirtualFrame frame) {
    frame.setObjectStatic(Activation.SLOT, frame.getArguments()[1]);
    return run(frame.materialize(), (WatchedThaw) frame.getArguments()[2]);
  }

  @TruffleBoundary
  private @Nullable Object run(MaterializedFrame frame, WatchedThaw thaw) {
    Activation activation = Activation.of(frame);
    activation.reportThaw(frame);
    Object outcome = thaw.runNewer(this);
    if (outcome instanceof Freeze) {
      activation.reportFreeze(frame);
    }
    return outcome;
  }

  @Override
  public @Nullable CodeNode code() {
    return null;
  }

  @Override
  public String getName() {
    return outline.entry.getName();
  }

  @Override
  public SourceSection getSourceSection() {
    return outline.root.getSourceSection();
  }

  @Override
  protected boolean isInstrumentable() {
    return false;
  }

  @Override
  protected boolean isCaptureFramesForTrace(boolean isCompiled) {
    return true;
  }

  @Override
  protected Node findInstrumentableCallNode(Node callNode, @Nullable Frame frame, int bci) {
    return frame == null ? callNode : Activation.of(frame).position();
  }

  @Override
  public ExecutableNode parseExpression(String text) {
    return new EvaluateNode(outline.tools, text);
  }
}
