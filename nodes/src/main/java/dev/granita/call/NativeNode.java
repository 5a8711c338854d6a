package dev.granita.call;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.nodes.DirectCallNode;
import dev.granita.model.GuestMethod;
import dev.granita.model.Throw;
import dev.granita.vm.NativeMethod;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One call site of a native. A generated subclass serves a class of natives, and picks among them
 * by a number, which is a constant in compiled code. A leaf is bound to its site directly, and is
 * no frame of a stack trace. Any other native is called by a {@link NativeCalleeNode}.
 */
public abstract class NativeNode extends CalleeNode implements NativeMethod {
  /** To decline costs the interpreter a host exception, so a site that keeps at it stops trying. */
  private static final int MAX_DECLINED_CALLS = 100;

  private static final int NO_NATIVE = -1;

  @CompilationFinal private int id = NO_NATIVE;
  @CompilationFinal private int enteredBranches;
  @Child private @Nullable DirectCallNode bytecodeCall;
  private @Nullable GuestMethod method;
  private @Nullable InvokeLinker linker;
  private int declinedCalls;

  /** A new node for the native with this number. */
  public final NativeMethod method(int number) {
    NativeNode site = (NativeNode) copy();
    site.id = number;
    return site;
  }

  /** Whether this neither throws, blocks nor calls guest code, so that it needs no frame. */
  public abstract boolean isLeaf();

  /** Tells a leaf which method it stands for, and returns it. */
  public final NativeNode standingFor(GuestMethod replaced, InvokeLinker invokeLinker) {
    method = replaced;
    linker = invokeLinker;
    return this;
  }

  /** The bytecode that this leaf stands for, or null if the JDK declares the method native. */
  public final @Nullable RootCallTarget bytecode() {
    GuestMethod replaced = Objects.requireNonNull(method);
    return replaced.isNative() ? null : Objects.requireNonNull(linker).bytecodeBehindLeaf(replaced);
  }

  /** Starts a branch of a leaf, named by one bit. It is not compiled until this site takes it. */
  public final void enterBranch(int bit) {
    if ((enteredBranches & bit) == 0) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      enteredBranches |= bit;
    }
  }

  /** The number of the native to try, which matches none once the site has stopped trying. */
  protected final int id() {
    return id;
  }

  /** Takes a call that the native declined. */
  protected final @Nullable Object runBytecode(@Nullable Object[] arguments) {
    DirectCallNode call = bytecodeCall;
    if (call == null) {
      beginSpecializing();
      RootCallTarget target = bytecode();
      if (target == null) {
        // With no bytecode to fall back on, a leaf declines only a null argument.
        throw Throw.nullPointer();
      }
      bytecodeCall = call = insert(DirectCallNode.create(target));
    }
    // Code that was compiled with the native is still right, so nothing is invalidated.
    if (CompilerDirectives.inInterpreter() && ++declinedCalls == MAX_DECLINED_CALLS) {
      id = NO_NATIVE;
    }
    return call.call(arguments);
  }
}
