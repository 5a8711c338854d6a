package dev.granita.base;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.nodes.RootNode;
import dev.granita.model.GuestMethod;
import dev.granita.model.Linker;
import dev.granita.thread.ContextRoot;
import dev.granita.vm.HostWarmUp;
import dev.granita.vm.Jvm;
import dev.granita.vm.Profiles;
import org.jspecify.annotations.Nullable;

/** The root of anything that runs guest code in one context. */
public abstract class GuestRootNode extends RootNode implements ContextRoot {
  /** Bounds the work of compiling one root, in bytes of the methods that are copied into it. */
  private static final int INLINING_BUDGET = 500;

  private final Jvm jvm;
  private int inlinedBytes;
  private @Nullable Heat heat;

  protected GuestRootNode(
      TruffleLanguage<?> language, @Nullable FrameDescriptor descriptor, Jvm jvm) {
    super(language, descriptor);
    this.jvm = jvm;
  }

  public final Jvm jvm() {
    return jvm;
  }

  @Override
  public final Linker linker() {
    return jvm.classes();
  }

  /** Null for a method that has no bytecode to run. */
  public abstract @Nullable CodeNode code();

  /** Lets an application cache record how hot this root's method is, and apply what it knows. */
  protected final void connectToProfiles(GuestMethod method) {
    Profiles profiles = jvm.profiles();
    heat = profiles == null ? null : new Heat(profiles, method);
  }

  /** Counts calls or loop iterations, in the interpreter only. */
  public final void countWork(int units) {
    if (CompilerDirectives.inInterpreter() && heat != null) {
      heat.count(this, units);
    }
  }

  @Override
  protected boolean prepareForCompilation(boolean isRoot, int tier, boolean isLastTier) {
    if (!jvm.settings().ownsProcess()) {
      HostWarmUp.awaitFreeProcessor();
    }
    if (isRoot && heat != null) {
      heat.beforeCompiling(isLastTier);
    }
    return true;
  }

  /** Takes room in this tree for the copy of a method, if there is enough. */
  public final boolean reserveForInlining(int bytes) {
    boolean fits = inlinedBytes + bytes <= INLINING_BUDGET;
    if (fits) {
      inlinedBytes += bytes;
    }
    return fits;
  }
}
