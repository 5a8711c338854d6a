package dev.granita.tool;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.StatementNode;
import dev.granita.classfile.Kind;
import dev.granita.control.BytecodePoint;
import dev.granita.source.LocalVariable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Goes on with a watched call in a thawed frame, whose last argument is its activation. A frozen
 * frame has only the variables that its code still reads, so the others come from the old frame.
 */
public final class RestoreNode extends StatementNode {
  private final BytecodePoint point;
  private final int[] slots;

  public RestoreNode(BytecodePoint point, int[] slots) {
    this.point = point;
    this.slots = slots;
  }

  @Override
  public void execute(VirtualFrame frame) {
    Object[] arguments = frame.getArguments();
    Activation activation = (Activation) arguments[arguments.length - 1];
    frame.setObjectStatic(Activation.SLOT, activation);
    restore(activation, frame.materialize());
  }

  @TruffleBoundary
  private void restore(Activation activation, MaterializedFrame frame) {
    MaterializedFrame old = activation.frozenFrame;
    List<LocalVariable> variables = activation.outline.variables();
    Set<LocalVariable> lost = new HashSet<>();
    for (int i = 0; i < variables.size(); i++) {
      LocalVariable variable = variables.get(i);
      Kind kind = variable.kind().onStack();
      if (variable.isInScopeAt(point.bci())) {
        if (old != null && !activation.hasLost(variable)) {
          Slots.write(frame, slots[i], kind, Slots.read(old, activation.slots[i], kind));
        } else if (!point.locals().contains(new BytecodePoint.Local(variable.index(), kind))) {
          lost.add(variable);
        }
      }
    }
    activation.lost = lost;
    activation.slots = slots;
    activation.frozenFrame = null;
    if (point.repeats() && activation.loopHeader == point.bci()) {
      activation.loopHeader = Activation.NO_LOOP;
    }
  }
}
