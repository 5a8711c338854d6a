package dev.granita.base;

import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.nodes.RootNode;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

/** The root of anything that runs guest code in one context. */
public abstract class GuestRootNode extends RootNode {
  /** Bounds the work of compiling one root, in bytes of the methods that are copied into it. */
  private static final int INLINING_BUDGET = 500;

  private final Jvm jvm;
  private int inlinedBytes;

  protected GuestRootNode(
      TruffleLanguage<?> language, @Nullable FrameDescriptor descriptor, Jvm jvm) {
    super(language, descriptor);
    this.jvm = jvm;
  }

  public final Jvm jvm() {
    return jvm;
  }

  /** Null for a method that has no bytecode to run. */
  public abstract @Nullable CodeNode code();

  /** Takes room in this tree for the copy of a method, if there is enough. */
  public final boolean reserveForInlining(int bytes) {
    boolean fits = inlinedBytes + bytes <= INLINING_BUDGET;
    if (fits) {
      inlinedBytes += bytes;
    }
    return fits;
  }
}
