package dev.granita.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.CodeNode;
import dev.granita.base.GuestRootNode;
import dev.granita.model.GuestException;
import dev.granita.thread.Carrier;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

/** The root of a method with bytecode. */
public final class MethodRootNode extends GuestRootNode {
  private final boolean isTrivial;
  @Child private MethodCodeNode code;
  @CompilationFinal private boolean hasOverflowed;

  /** A trivial method is so small that even the first tier of the compiler inlines it. */
  public MethodRootNode(
      TruffleLanguage<?> language, Jvm jvm, MethodCodeNode code, boolean isTrivial) {
    super(language, code.descriptor, jvm);
    this.code = code;
    this.isTrivial = isTrivial;
  }

  @Override
  public CodeNode code() {
    return code;
  }

  /** Counts frames, so that a stack overflow strikes here and not inside the VM. */
  @Override
  public @Nullable Object execute(VirtualFrame frame) {
    if (CompilerDirectives.inCompiledCode() && !CompilerDirectives.inCompilationRoot()) {
      // An inlined call takes no host frame.
      return code.body.execute(frame);
    }
    Carrier carrier = (Carrier) frame.getArguments()[0];
    int framesLeft = carrier.framesLeft;
    if (framesLeft <= 0) {
      throw overflow(carrier);
    }
    carrier.framesLeft = framesLeft - 1;
    try {
      return code.body.execute(frame);
    } finally {
      carrier.framesLeft = framesLeft;
    }
  }

  private GuestException overflow(Carrier carrier) {
    if (!hasOverflowed) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      hasOverflowed = true;
    }
    carrier.site = code;
    return carrier.stackOverflow();
  }

  @Override
  protected boolean isTrivial() {
    return isTrivial;
  }

  @Override
  public String getName() {
    return code.method().toString();
  }

  @Override
  public String toString() {
    return getName();
  }
}
