package dev.granita.call;

import com.oracle.truffle.api.Assumption;
import dev.granita.classfile.Bytecode;
import dev.granita.link.ToolWatch;
import dev.granita.model.GuestField;
import dev.granita.model.GuestMethod;
import dev.granita.model.Slot;
import java.lang.classfile.Opcode;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.constantpool.FieldRefEntry;
import org.jspecify.annotations.Nullable;

/** A method that only returns a field of its receiver. It needs no translation, and no frame. */
final class GetterCalleeNode extends CalleeNode {
  private static final int LENGTH = 5;

  private final GuestMethod method;
  private final Slot slot;
  private final Assumption unwatched;

  private GetterCalleeNode(GuestMethod method, Slot slot, Assumption unwatched) {
    this.method = method;
    this.slot = slot;
    this.unwatched = unwatched;
  }

  /** Null unless the method is {@code aload_0, getfield, return}, and that cannot fail. */
  static @Nullable CalleeNode of(GuestMethod method, ToolWatch tools) {
    if (method.isStatic()
        || method.isSynchronized()
        || !(method.model().code().orElse(null) instanceof CodeAttribute attribute)
        || attribute.codeLength() != LENGTH) {
      return null;
    }
    Bytecode code = new Bytecode(attribute);
    if (code.opcodeAt(0) != Opcode.ALOAD_0
        || code.opcodeAt(1) != Opcode.GETFIELD
        || code.opcodeAt(4).kind() != Opcode.Kind.RETURN) {
      return null;
    }
    FieldRefEntry named =
        method.owner().model().constantPool().entryByIndex(code.u2(2), FieldRefEntry.class);
    GuestField field =
        named.owner().name().equalsString(method.owner().name())
            ? method.owner().members().field(named.name().stringValue(), named.type().stringValue())
            : null;
    return field != null && !field.isStatic() && field.kind() == method.signature().resultKind()
        ? new GetterCalleeNode(method, field.slot(), tools.unwatched(method))
        : null;
  }

  @Override
  public @Nullable Object call(@Nullable Object[] arguments) {
    return unwatched.isValid() ? slot.get(arguments[1]) : method.callTarget().call(this, arguments);
  }
}
