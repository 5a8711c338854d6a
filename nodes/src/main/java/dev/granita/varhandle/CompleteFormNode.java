package dev.granita.varhandle;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.classfile.Kind;
import dev.granita.expression.ExpressionNode;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.PeeredObject;
import java.lang.classfile.constantpool.FieldRefEntry;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * Fills a {@code VarForm}'s table of method types when the JDK first reads it. A site that the VM
 * links has no use for that table, and the first method type of a run takes twenty classes to make.
 */
public final class CompleteFormNode extends ExpressionNode {
  private static final String FILLER = "initMethodTypes";

  /** What the table is made from. It is the form's peer until then. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Recipe(GuestObject variableType, Object[] coordinateTypes) {}

  @Child private ExpressionNode form;

  private CompleteFormNode(ExpressionNode form) {
    super(Kind.REFERENCE);
    this.form = form;
  }

  /** Leaves a new form's table to be filled later. */
  public static void defer(GuestObject form, GuestObject variableType, Object[] coordinateTypes) {
    PeeredObject.setPeer(form, new Recipe(variableType, coordinateTypes));
  }

  /** The holder for a {@code getfield}: the given one, unless the field is that table. */
  public static ExpressionNode holderOf(
      FieldRefEntry field, GuestMethod reader, ExpressionNode holder) {
    return field.name().equalsString("methodType_table")
            && reader.owner().loader().isBoot()
            && !reader.name().equals(FILLER)
        ? new CompleteFormNode(holder)
        : holder;
  }

  @Override
  protected @Nullable Object executeObject(VirtualFrame frame) {
    Object object = form.asObject(frame);
    if (object != null && PeeredObject.peerOf(object) instanceof Recipe recipe) {
      enterSlowPath();
      complete((GuestObject) object, recipe);
    }
    return object;
  }

  /** Threads that race store the same interned types. */
  @TruffleBoundary
  private static void complete(GuestObject form, Recipe recipe) {
    form.guestClass()
        .method(FILLER, "(Ljava/lang/Class;[Ljava/lang/Class;)V")
        .invoke(form, recipe.variableType, recipe.coordinateTypes);
    VarHandle.releaseFence();
    PeeredObject.setPeer(form, null);
  }
}
