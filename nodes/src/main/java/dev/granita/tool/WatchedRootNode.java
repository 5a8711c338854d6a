package dev.granita.tool;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.ProbeNode;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import com.oracle.truffle.api.nodes.ExecutableNode;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.source.SourceSection;
import dev.granita.base.EvaluationSite;
import dev.granita.classfile.Kind;
import dev.granita.control.MethodCodeNode;
import dev.granita.model.Execution;
import dev.granita.model.GuestException;
import dev.granita.model.Throw;
import dev.granita.thread.Freeze;
import org.jspecify.annotations.Nullable;

/** Runs a watched translation, and reports how the call ends. */
final class WatchedRootNode extends VisibleRootNode implements EvaluationSite {
  private final Outline outline;
  private final Kind result;
  private final boolean isThawed;
  @Child private EndStatementNode endStatement = new EndStatementNode();
  @CompilationFinal private boolean hasEndedAbruptly;

  WatchedRootNode(Outline outline, MethodCodeNode code, boolean isThawed) {
    super(outline.tools, code);
    this.outline = outline;
    this.result = outline.method().signature().resultKind();
    this.isThawed = isThawed;
  }

  @Override
  protected boolean isTrivial() {
    return false;
  }

  @Override
  public @Nullable Object execute(VirtualFrame frame) {
    // The code may drop arguments, and a debugger may ask for the call to start again.
    Object[] arguments = frame.getArguments().clone();
    try {
      Object value = super.execute(frame);
      Activation activation = Activation.of(frame);
      endStatement.execute(frame, activation);
      activation.hasEnded = true;
      outline.root.leave(frame, result, value);
      activation.releasePin();
      return value;
    } catch (RuntimeException | Error cause) {
      if (!hasEndedAbruptly) {
        CompilerDirectives.transferToInterpreterAndInvalidate();
        hasEndedAbruptly = true;
      }
      Activation activation = Activation.in(frame);
      if (activation == null) {
        throw cause;
      } else if (cause instanceof Freeze) {
        activation.reportFreeze(frame.materialize());
        throw cause;
      }
      Object wish = abandon(activation, frame.materialize(), cause);
      if (wish == null) {
        throw cause;
      }
      return grant(wish, frame.materialize(), arguments);
    }
  }

  /** Returns what a tool wants done if the cause is its own unwinding, or else null. */
  @TruffleBoundary
  private @Nullable Object abandon(Activation call, MaterializedFrame frame, Throwable cause) {
    Throwable shown =
        cause instanceof GuestException thrown
            ? tools.exceptions().inFlight(tools, thrown.throwable(), false)
            : cause;
    Object wish = call.abandonStatement(frame, shown);
    boolean hasReturned = call.hasEnded;
    call.hasEnded = true;
    ProbeNode probe = outline.root.probe();
    Object wishAtRoot =
        probe == null ? null : probe.onReturnExceptionalOrUnwind(frame, shown, hasReturned);
    call.releasePin();
    return wishAtRoot != null ? wishAtRoot : wish;
  }

  /** Starts the call again, or returns a tool's value from it. */
  @TruffleBoundary
  private @Nullable Object grant(Object wish, MaterializedFrame frame, Object[] arguments) {
    if (wish == ProbeNode.UNWIND_ACTION_REENTER) {
      if (isThawed) {
        throw Throw.of("java/lang/InternalError", "A tool cannot restart a call that was frozen");
      }
      frame.setObjectStatic(Activation.SLOT, null);
      return getCallTarget().call(this, arguments);
    }
    try {
      return result == Kind.VOID
          ? null
          : tools.toGuest(method().owner(), method().signature().result(), wish);
    } catch (UnsupportedTypeException e) {
      throw Throw.of("java/lang/ClassCastException", "A tool's value is no result for " + method());
    }
  }

  @Override
  protected boolean readsFrameAfterCode() {
    return true;
  }

  @Override
  protected boolean isInstrumentable() {
    return false;
  }

  /** A sampler, which asks from a thread of its own, has the entry's frame for this call. */
  @Override
  public @Nullable SourceSection getSourceSection() {
    return isThawed || Execution.currentOrNull() != null ? super.getSourceSection() : null;
  }

  @Override
  protected boolean isCaptureFramesForTrace(boolean isCompiled) {
    return true;
  }

  @Override
  protected Node findInstrumentableCallNode(Node callNode, @Nullable Frame frame, int bci) {
    Activation activation = frame == null ? null : Activation.in(frame);
    return activation == null ? callNode : activation.position();
  }

  @Override
  public ExecutableNode parseExpression(String text) {
    return new EvaluateNode(tools, text);
  }
}
