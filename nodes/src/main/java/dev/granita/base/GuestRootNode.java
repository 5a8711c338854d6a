package dev.granita.base;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.nodes.RootNode;
import dev.granita.model.GuestMethod;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

/** The root of anything that runs guest code in one context. */
public abstract class GuestRootNode extends RootNode {
  private final Jvm jvm;
  private int copyDepth;
  private @Nullable GuestMethod onlyCaller;

  protected GuestRootNode(
      TruffleLanguage<?> language, @Nullable FrameDescriptor descriptor, Jvm jvm) {
    super(language, descriptor);
    this.jvm = jvm;
  }

  public final Jvm jvm() {
    return jvm;
  }

  /**
   * 0 for a method's own tree; for a call site's private copy, 1 more than that site's root has.
   */
  public final int copyDepth() {
    return copyDepth;
  }

  /** For a call site's private copy, the method that the site is in. */
  public final @Nullable GuestMethod onlyCaller() {
    return onlyCaller;
  }

  public final void markAsCopy(int depth, GuestMethod caller) {
    copyDepth = depth;
    onlyCaller = caller;
  }

  /** The node that saves a frame of this root at an instruction. It is made when first needed. */
  public SaveFrameNode saverAt(int bci, boolean repeats) {
    throw CompilerDirectives.shouldNotReachHere("only bytecode has frames to save");
  }
}
