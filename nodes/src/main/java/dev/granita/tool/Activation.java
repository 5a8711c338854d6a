package dev.granita.tool;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.instrumentation.ProbeNode;
import dev.granita.control.BytecodePoint;
import dev.granita.source.LocalVariable;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where one watched call is. It is in slot 0 of the call's frame, and outlives a freeze. */
public final class Activation {
  public static final int SLOT = 0;
  static final int NO_LOOP = -1;

  final Outline outline;

  /** The frame slot of each of the outline's variables. */
  int[] slots;

  /** The instruction of the latest event, which says what variables are in scope. */
  int bci;

  @Nullable Point statement;
  @Nullable Point call;

  /** The last loop header that the call has passed since it came to the current line. */
  int loopHeader = NO_LOOP;

  /** Has the variables while the call is frozen, dead ones included. */
  @Nullable MaterializedFrame frozenFrame;

  /** The variables that were dropped because the call froze before any tool watched it. */
  @Nullable Set<LocalVariable> lost;

  boolean hasEnded;
  @Nullable SteppingPin pin;

  Activation(Outline outline, int[] slots) {
    this.outline = outline;
    this.slots = slots;
  }

  /** For a frame that froze while it ran the plain translation. */
  static Activation adopt(Outline outline, BytecodePoint point) {
    Activation activation = new Activation(outline, new int[0]);
    activation.bci = point.bci();
    activation.statement = outline.statementAround(point.bci());
    activation.call = point.repeats() ? null : outline.instructionAt(point.bci());
    activation.lost = Set.copyOf(outline.variables());
    return activation;
  }

  /** Null before a watched call has begun. */
  static @Nullable Activation in(Frame frame) {
    return (Activation) frame.getObjectStatic(SLOT);
  }

  static Activation of(Frame frame) {
    return Objects.requireNonNull(in(frame));
  }

  boolean hasLost(LocalVariable variable) {
    return lost != null && lost.contains(variable);
  }

  /** The innermost point that the call is in. */
  Point position() {
    return openPoints().getLast();
  }

  private List<Point> openPoints() {
    return Stream.of(outline.root, statement, call).filter(Objects::nonNull).toList();
  }

  /**
   * Reports that an exception ended the call instruction and the statement. If that is a tool's own
   * unwinding, returns what the tool wants done.
   */
  @Nullable Object abandonStatement(MaterializedFrame frame, Throwable cause) {
    Object wishAtCall = abandon(call, frame, cause);
    call = null;
    Object wish = abandon(statement, frame, cause);
    statement = null;
    return wish != null ? wish : wishAtCall;
  }

  private static @Nullable Object abandon(
      @Nullable Point point, MaterializedFrame frame, Throwable cause) {
    ProbeNode probe = point == null ? null : point.probe();
    return probe == null ? null : probe.onReturnExceptionalOrUnwind(frame, cause, false);
  }

  @TruffleBoundary
  void reportFreeze(MaterializedFrame frame) {
    for (Point point : openPoints().reversed()) {
      Listeners.reportYield(point, frame);
    }
    releasePin();
  }

  void reportThaw(MaterializedFrame frame) {
    for (Point point : openPoints()) {
      Listeners.reportResume(point, frame);
    }
  }

  void releasePin() {
    SteppingPin held = pin;
    if (held != null) {
      pin = null;
      held.release();
    }
  }
}
