package dev.granita.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.GuestRootNode;
import dev.granita.model.GuestException;
import dev.granita.model.GuestMethod;
import dev.granita.model.MethodScope;
import dev.granita.thread.Carrier;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

/** The root of a method with bytecode. */
public final class MethodRootNode extends GuestRootNode implements MethodScope {
  private final GuestMethod method;
  private final boolean isTrivial;
  @Child private BodyNode body;
  @CompilationFinal private boolean hasOverflowed;

  /** A trivial method is so small that even the first tier of the compiler inlines it. */
  public MethodRootNode(
      TruffleLanguage<?> language,
      FrameDescriptor descriptor,
      Jvm jvm,
      GuestMethod method,
      BodyNode body,
      boolean isTrivial) {
    super(language, descriptor, jvm);
    this.method = method;
    this.body = body;
    this.isTrivial = isTrivial;
  }

  @Override
  public GuestMethod method() {
    return method;
  }

  /** Counts frames, so that a stack overflow strikes here and not inside the VM. */
  @Override
  public @Nullable Object execute(VirtualFrame frame) {
    if (CompilerDirectives.inCompiledCode() && !CompilerDirectives.inCompilationRoot()) {
      // An inlined call takes no host frame.
      return body.execute(frame);
    }
    Carrier carrier = (Carrier) frame.getArguments()[0];
    int framesLeft = carrier.framesLeft;
    if (framesLeft <= 0) {
      throw overflow(carrier);
    }
    carrier.framesLeft = framesLeft - 1;
    try {
      return body.execute(frame);
    } finally {
      carrier.framesLeft = framesLeft;
    }
  }

  private GuestException overflow(Carrier carrier) {
    if (!hasOverflowed) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      hasOverflowed = true;
    }
    carrier.site = this;
    return carrier.stackOverflow();
  }

  @Override
  protected boolean isTrivial() {
    return isTrivial;
  }

  @Override
  public String getName() {
    return method.toString();
  }

  @Override
  public String toString() {
    return getName();
  }
}
