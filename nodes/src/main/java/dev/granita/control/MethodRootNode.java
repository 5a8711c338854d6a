package dev.granita.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.granita.base.GuestRootNode;
import dev.granita.base.SaveFrameNode;
import dev.granita.model.GuestException;
import dev.granita.model.GuestMethod;
import dev.granita.model.MethodScope;
import dev.granita.thread.Carrier;
import dev.granita.vm.Jvm;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The root of a method with bytecode. */
public final class MethodRootNode extends GuestRootNode implements MethodScope {
  private static final SaveFrameNode[] NO_SAVERS = {};

  private final GuestMethod method;
  private final boolean isTrivial;
  @Child private BodyNode body;
  private final SaverFactory savers;
  @Children private SaveFrameNode[] saverNodes = NO_SAVERS;
  @CompilationFinal private boolean hasOverflowed;

  /** Makes the node that saves this root's frame at an instruction. */
  public interface SaverFactory {
    SaveFrameNode create(int bci, boolean repeats);
  }

  /** A trivial method is so small that even the first tier of the compiler inlines it. */
  public MethodRootNode(
      TruffleLanguage<?> language,
      FrameDescriptor descriptor,
      Jvm jvm,
      GuestMethod method,
      BodyNode body,
      boolean isTrivial,
      SaverFactory savers) {
    super(language, descriptor, jvm);
    this.method = method;
    this.body = body;
    this.isTrivial = isTrivial;
    this.savers = savers;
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

  public SaverFactory savers() {
    return savers;
  }

  @Override
  @ExplodeLoop
  public SaveFrameNode saverAt(int bci, boolean repeats) {
    for (SaveFrameNode saver : saverNodes) {
      if (saver.isFor(bci, repeats)) {
        return saver;
      }
    }
    CompilerDirectives.transferToInterpreterAndInvalidate();
    SaveFrameNode saver = insert(savers.create(bci, repeats));
    synchronized (this) {
      SaveFrameNode[] more = Arrays.copyOf(saverNodes, saverNodes.length + 1);
      more[saverNodes.length] = saver;
      VarHandle.storeStoreFence();
      saverNodes = more;
    }
    return saver;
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
