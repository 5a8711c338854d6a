package dev.granita.control;

import com.oracle.truffle.api.CallTarget;
import dev.granita.classfile.Kind;
import dev.granita.model.GuestMethod;
import dev.granita.thread.FrozenFrame;
import dev.granita.thread.ResumePoint;
import dev.granita.thread.StackFrame;
import java.lang.classfile.CodeElement;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.LoadInstruction;
import java.lang.classfile.instruction.MonitorInstruction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place in a method's bytecode at which a frozen frame goes on, and the values that it has there.
 * Nothing in it but the target depends on the shape of a tree.
 *
 * @param repeats whether the instruction runs again; if not, it is a call that gets its outcome
 * @param locals the live local variables, in ascending order
 * @param stack the kinds on the operand stack, the deepest first; with the instruction's operands
 *     only if it repeats
 * @param isTailCall whether all that is left to do is to return the call's outcome
 */
public record BytecodePoint(
    GuestMethod method,
    int bci,
    boolean repeats,
    List<Local> locals,
    List<Kind> stack,
    boolean isTailCall,
    boolean bindsThread,
    CallTarget target)
    implements ResumePoint {
  /** A local variable, and the kind that it holds. */
  public record Local(int index, Kind kind) {}

  public int valueCount() {
    return locals.size() + stack.size();
  }

  @Override
  public StackFrame location() {
    return new StackFrame(method, bci);
  }

  @Override
  public List<Object> lockCandidates(@Nullable Object[] arguments) {
    List<Object> candidates = new ArrayList<>();
    CodeElement previous = null;
    for (CodeElement element : method.model().code().orElseThrow()) {
      if (element instanceof MonitorInstruction monitor
          && monitor.opcode() == Opcode.MONITOREXIT
          && previous instanceof LoadInstruction load) {
        int index = locals.indexOf(new Local(load.slot(), Kind.REFERENCE));
        Object locked = index < 0 ? null : arguments[FrozenFrame.FIRST_VALUE + index];
        if (locked != null) {
          candidates.add(locked);
        }
      }
      previous = element;
    }
    return candidates;
  }
}
