package dev.granita.expression;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.StatementNode;
import dev.granita.model.GuestField;
import dev.granita.model.GuestMethod;
import dev.granita.model.HostMemory;

/** Ends a constructor, so that a thread that sees the object also sees its final fields. */
public final class FinalFieldFenceNode extends StatementNode {
  public static boolean isNeededBy(GuestMethod method) {
    if (method.name().equals("<init>")) {
      for (GuestField field : method.owner().members().fields()) {
        if (field.isFinal() && !field.isStatic()) {
          return true;
        }
      }
    }
    return false;
  }

  @Override
  public void execute(VirtualFrame frame) {
    HostMemory.fenceFinalFields();
  }
}
