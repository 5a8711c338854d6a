package dev.granita.natives.continuation;

import dev.granita.classfile.Kind;
import dev.granita.classfile.Signature;
import dev.granita.control.BytecodePoint;
import dev.granita.link.MemberLookup;
import dev.granita.link.Verification;
import dev.granita.model.ConstantPool;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestMethod;
import dev.granita.verify.FrameTypes;
import dev.granita.verify.FrameTypes.Sort;
import java.lang.classfile.Opcode;
import java.lang.classfile.constantpool.InvokeDynamicEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The call that a frame waits in, and what the bytecode expects of the frame and of its callee. */
final class PendingCall {
  final BytecodePoint point;
  final MethodCode code;

  /** The verifier's type of each of the point's values: the locals, then the stack. */
  final List<FrameTypes.Type> types = new ArrayList<>();

  /** The call's first operand, which for a constructor is the object that it initializes. */
  private final FrameTypes.@Nullable Type firstOperand;

  PendingCall(BytecodePoint point, MethodCode code) {
    this.point = point;
    this.code = code;
    FrameTypes frame = Objects.requireNonNull(Verification.frameTypes(method(), point.bci()));
    for (BytecodePoint.Local local : point.locals()) {
      types.add(frame.locals().get(local.index()));
    }
    int depth = point.stack().size();
    types.addAll(frame.stack().subList(0, depth));
    firstOperand = depth < frame.stack().size() ? frame.stack().get(depth) : null;
  }

  GuestMethod method() {
    return point.method();
  }

  /** The local variable of a value, or {@link StoredFrame#ON_STACK}. */
  int placeOf(int value) {
    return value < point.locals().size() ? point.locals().get(value).index() : StoredFrame.ON_STACK;
  }

  static boolean isUninitialized(FrameTypes.Type type) {
    return type.sort() == Sort.UNINITIALIZED || type.sort() == Sort.UNINITIALIZED_THIS;
  }

  /** Whether it is an object whose constructor is yet to be called, and is not this very call. */
  boolean awaitsConstructor(FrameTypes.Type type) {
    return isUninitialized(type) && !type.equals(firstOperand);
  }

  /** Why no stream may have a frame here, or null if one may. */
  @Nullable String obstacle() {
    if (method().owner().isHidden()) {
      return "its class is hidden";
    } else if (method().owner().isGuestApi()) {
      return "it resumes another continuation";
    } else if (point.bindsThread() || method().name().equals("<clinit>")) {
      return "it is tied to its thread";
    }
    // With subroutines, a variable can be live for one caller and of no type for another.
    return types.stream().anyMatch(t -> t.sort() == Sort.RETURN_ADDRESS || t.kind() == Kind.VOID)
        ? "it is in a jsr subroutine"
        : null;
  }

  /**
   * Whether the next newer frame can be of this method. Null stands for the suspension itself.
   * Hidden frames that only pass a result on are not stored, so after a call that may reach a
   * lambda or a method handle, any method fits whose result does.
   */
  boolean fits(@Nullable GuestMethod callee) {
    int index = code.code.u2(point.bci() + 1);
    PoolEntry entry = method().owner().model().constantPool().entryByIndex(index);
    if (entry instanceof InvokeDynamicEntry site) {
      return takesResultOf(callee, site.type().stringValue());
    }
    MemberRefEntry member = (MemberRefEntry) entry;
    ConstantPool pool = method().owner().constants();
    GuestMethod named = pool.methodAt(index);
    Opcode opcode = code.code.opcodeAt(point.bci());
    if (named.isHidden() || (opcode == Opcode.INVOKEINTERFACE && named.isAbstract())) {
      return takesResultOf(callee, member.type().stringValue());
    } else if (callee == null) {
      return named.owner().isGuestApi() && List.of("suspend", "emit").contains(named.name());
    } else if (opcode == Opcode.INVOKESPECIAL) {
      GuestClass owner = pool.classAt(member.owner().index());
      return callee == MemberLookup.special(method().owner(), owner, named);
    }
    return callee == named || mayOverride(callee, named);
  }

  private static boolean mayOverride(GuestMethod callee, GuestMethod named) {
    return !named.isStaticallyBound()
        && callee.isVirtual()
        && callee.name().equals(named.name())
        && callee.descriptor().equals(named.descriptor())
        && (callee.owner().isSubtypeOf(named.owner())
            || callee.owner().isInterface()
            || named.owner().isInterface());
  }

  private boolean takesResultOf(@Nullable GuestMethod callee, String descriptor) {
    Signature call = Signature.parse(descriptor);
    if (call.resultKind() == Kind.VOID) {
      return true;
    } else if (callee == null
        || callee.signature().resultKind().onStack() != call.resultKind().onStack()) {
      return false;
    } else if (call.resultKind() != Kind.REFERENCE) {
      return true;
    }
    GuestClass wanted = method().owner().constants().typeOf(call.result());
    return wanted.isInterface()
        || callee.owner().constants().typeOf(callee.signature().result()).isSubtypeOf(wanted);
  }
}
