package dev.granita.call;

import com.oracle.truffle.api.Assumption;
import dev.granita.classfile.Bytecode;
import dev.granita.classfile.ClassFiles;
import dev.granita.classfile.Kind;
import dev.granita.link.ToolWatch;
import dev.granita.model.GuestField;
import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import dev.granita.model.Slot;
import java.lang.classfile.Opcode;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.constantpool.MemberRefEntry;
import org.jspecify.annotations.Nullable;

/**
 * A method that only returns a field of its receiver, a small constant, or nothing. It needs no
 * translation and no frame, unless a tool is watching.
 */
final class TrivialCalleeNode extends CalleeNode {
  private static final int MAX_LENGTH = 5;

  private final GuestMethod method;
  private final Assumption unwatched;
  private final @Nullable Slot field;
  private final @Nullable Object constant;

  private TrivialCalleeNode(
      GuestMethod method, ToolWatch tools, @Nullable Slot field, @Nullable Object constant) {
    this.method = method;
    this.unwatched = tools.unwatched(method);
    this.field = field;
    this.constant = constant;
  }

  /** Null unless the method is trivial, and cannot fail. */
  static @Nullable CalleeNode of(GuestMethod method, ToolWatch tools) {
    if (method.isSynchronized()
        || !(method.model().code().orElse(null) instanceof CodeAttribute attribute)
        || attribute.codeLength() > MAX_LENGTH) {
      return null;
    }
    Bytecode code = new Bytecode(attribute);
    Kind result = method.signature().resultKind();
    Opcode first = code.opcodeAt(0);
    if (first == Opcode.ALOAD_0 && code.length() == MAX_LENGTH && !method.isStatic()) {
      if (code.opcodeAt(1) == Opcode.GETFIELD && returnsAt(code, 4)) {
        Slot slot = ownField(method.owner(), code.u2(2));
        return slot != null && slot.kind() == result
            ? new TrivialCalleeNode(method, tools, slot, null)
            : null;
      }
      boolean isEmpty =
          code.opcodeAt(1) == Opcode.INVOKESPECIAL
              && ClassFiles.isObjectConstructor(entry(method.owner(), code.u2(2)))
              && code.opcodeAt(4) == Opcode.RETURN;
      return isEmpty ? new TrivialCalleeNode(method, tools, null, null) : null;
    } else if (first == Opcode.RETURN || (first == Opcode.ACONST_NULL && returnsAt(code, 1))) {
      return new TrivialCalleeNode(method, tools, null, null);
    }
    Integer constant = code.smallIntAt(0);
    return constant != null && returnsAt(code, code.next(0))
        ? new TrivialCalleeNode(method, tools, null, result.narrow(constant))
        : null;
  }

  private static boolean returnsAt(Bytecode code, int bci) {
    return code.opcodeAt(bci).kind() == Opcode.Kind.RETURN && code.opcodeAt(bci) != Opcode.RETURN;
  }

  private static MemberRefEntry entry(InstanceClass owner, int index) {
    return owner.model().constantPool().entryByIndex(index, MemberRefEntry.class);
  }

  private static @Nullable Slot ownField(InstanceClass owner, int index) {
    MemberRefEntry named = entry(owner, index);
    GuestField field =
        named.owner().name().equalsString(owner.name())
            ? owner.members().field(named.name().stringValue(), named.type().stringValue())
            : null;
    return field == null || field.isStatic() ? null : field.slot();
  }

  @Override
  public boolean mayCallOut() {
    return false;
  }

  @Override
  public @Nullable Object call(@Nullable Object[] arguments) {
    if (!unwatched.isValid()) {
      return method.callTarget().call(this, arguments);
    }
    if (field != null) {
      return field.get(arguments[1]);
    }
    return constant == null ? null : reboxed(Kind.INT, constant);
  }
}
