package dev.granita.call;

import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.dsl.NeverDefault;
import dev.granita.base.CodeNode;
import dev.granita.base.InitializationGuardNode;
import dev.granita.base.PoolReference;
import dev.granita.link.MemberLookup;
import dev.granita.link.ToolWatch;
import dev.granita.model.ArrayClass;
import dev.granita.model.ConstantPool;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import dev.granita.model.LinkedCall;
import dev.granita.model.Throw;
import java.lang.classfile.Opcode;
import java.lang.classfile.constantpool.MemberRefEntry;
import org.jspecify.annotations.Nullable;

/** Links an invoke instruction to the node that makes its call: JVMS 6.5. */
public final class InvokeLinker {
  /** Makes the nodes that later packages know. */
  public interface Factory {
    /** The node of an intrinsic or a native, or null for a method that runs its bytecode. */
    @Nullable CalleeNode inPlace(GuestMethod method);

    /** The node of a call to one of a {@code VarHandle}'s access modes. */
    CalleeNode varHandleSite(PoolReference reference);

    /** A new translation of a method's bytecode, with no root. */
    CodeNode translate(GuestMethod method);

    /** The one call target of the bytecode of a method that a leaf native stands for. */
    RootCallTarget bytecodeBehindLeaf(GuestMethod method);
  }

  private final Factory factory;
  private final ToolWatch tools;

  public InvokeLinker(Factory factory, ToolWatch tools) {
    this.tools = tools;
    this.factory = factory;
  }

  /** A new node that runs exactly this method. */
  @NeverDefault
  public CalleeNode bind(GuestMethod method) {
    CalleeNode node = factory.inPlace(method);
    if (node != null) {
      return node;
    }
    node = TrivialCalleeNode.of(method, tools);
    return node != null ? node : WarmingCalleeNode.create(this, method);
  }

  CodeNode translate(GuestMethod method) {
    return factory.translate(method);
  }

  RootCallTarget bytecodeBehindLeaf(GuestMethod method) {
    return factory.bytecodeBehindLeaf(method);
  }

  CalleeNode link(Opcode opcode, PoolReference reference) {
    ConstantPool pool = reference.pool();
    if (opcode == Opcode.INVOKEDYNAMIC) {
      return dynamic(
          pool.linkInvokeDynamic(reference.method(), reference.bci(), reference.index()));
    }
    GuestMethod resolved = pool.methodAt(reference.index());
    if (resolved.isStatic() != (opcode == Opcode.INVOKESTATIC)) {
      String expected =
          opcode == Opcode.INVOKESTATIC
              ? "Expected static"
              : opcode == Opcode.INVOKEVIRTUAL
                  ? "Expecting non-static"
                  : "Expected instance not static";
      throw Throw.incompatibleClassChange(expected + " method '" + resolved.describe() + "'");
    }
    // Those that are not public are the VM's intrinsics.
    if (resolved.isSignaturePolymorphic() && resolved.isPublic()) {
      return resolved.owner().isBootClass("java/lang/invoke/VarHandle")
          ? factory.varHandleSite(reference)
          : linkThroughJdk(reference);
    }
    if (resolved.isStatic()) {
      InitializationGuardNode guard = InitializationGuardNode.initialize(resolved.owner());
      return guard == null ? bind(resolved) : new GuardedCalleeNode(guard, bind(resolved));
    }
    InstanceClass caller = reference.method().owner();
    GuestClass named =
        pool.classAt(
            caller
                .model()
                .constantPool()
                .entryByIndex(reference.index(), MemberRefEntry.class)
                .owner()
                .index());
    if (opcode == Opcode.INVOKESPECIAL) {
      CalleeNode callee = bind(MemberLookup.special(caller, named, resolved));
      return caller.isInterface() && !resolved.isConstructor()
          ? new InterfaceReceiverCalleeNode(caller, callee)
          : callee;
    }
    boolean needsNoReceiverClass =
        opcode == Opcode.INVOKEVIRTUAL && !resolved.owner().isInterface();
    if (needsNoReceiverClass && (resolved.isStaticallyBound() || named instanceof ArrayClass)) {
      return bind(resolved);
    }
    return new VirtualCalleeNode(
        this, named, resolved, needsNoReceiverClass && !resolved.isAbstract());
  }

  /** Has the JDK link a call to a signature-polymorphic method, as it does on HotSpot. */
  public CalleeNode linkThroughJdk(PoolReference reference) {
    return dynamic(reference.pool().linkPolymorphic(reference.index()));
  }

  private CalleeNode dynamic(LinkedCall call) {
    GuestMethod target = call.target();
    if (target != null && call.appendix() == null) {
      return bind(target);
    }
    return new AppendixCalleeNode(target == null ? null : bind(target), call.appendix());
  }
}
