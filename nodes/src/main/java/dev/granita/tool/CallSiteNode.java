package dev.granita.tool;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.InstrumentableNode;
import com.oracle.truffle.api.instrumentation.InstrumentableNode.WrapperNode;
import com.oracle.truffle.api.instrumentation.ProbeNode;
import com.oracle.truffle.api.interop.NodeLibrary;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.source.SourceSection;
import dev.granita.base.StatementNode;
import org.jspecify.annotations.Nullable;

/**
 * Holds a call of a watched translation, for tools that look for a frame's place and variables
 * among the parents of its call node. Its root takes no probes, so it never gets one.
 */
@ExportLibrary(NodeLibrary.class)
public final class CallSiteNode extends StatementNode implements InstrumentableNode {
  private final Point point;
  @Child private StatementNode call;

  public CallSiteNode(Point point, StatementNode call) {
    this.point = point;
    this.call = call;
  }

  @Override
  public void execute(VirtualFrame frame) {
    call.execute(frame);
  }

  @Override
  public SourceSection getSourceSection() {
    return point.getSourceSection();
  }

  @Override
  public boolean isInstrumentable() {
    return true;
  }

  @Override
  public WrapperNode createWrapper(ProbeNode probe) {
    throw CompilerDirectives.shouldNotReachHere("probes belong to the outline");
  }

  @ExportMessage
  boolean hasScope(@Nullable Frame frame) {
    return true;
  }

  @ExportMessage
  Object getScope(@Nullable Frame frame, boolean isEntering) {
    return point.getScope(frame, isEntering);
  }
}
