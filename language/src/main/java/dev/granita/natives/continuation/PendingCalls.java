package dev.granita.natives.continuation;

import dev.granita.control.BytecodePoint;
import dev.granita.model.GuestMethod;
import dev.granita.thread.StackFrame;
import dev.granita.translate.ResumePoints;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is known of the methods of one stack. A deep stack has the same few many times over. */
final class PendingCalls {
  private final Map<GuestMethod, MethodCode> codes = new HashMap<>();
  private final Map<StackFrame, PendingCall> calls = new HashMap<>();

  MethodCode codeOf(GuestMethod method) {
    return codes.computeIfAbsent(method, MethodCode::new);
  }

  PendingCall at(BytecodePoint point) {
    return calls.computeIfAbsent(
        point.location(), _ -> new PendingCall(point, codeOf(point.method())));
  }

  /** Null if the method does not run as bytecode, or has no call there. */
  @Nullable PendingCall at(GuestMethod method, int bci) {
    PendingCall known = calls.get(new StackFrame(method, bci));
    if (known != null) {
      return known;
    }
    ResumePoints points = bci < 0 ? null : ResumePoints.of(method);
    BytecodePoint point = points == null ? null : points.at(bci, false);
    return point == null ? null : at(point);
  }
}
