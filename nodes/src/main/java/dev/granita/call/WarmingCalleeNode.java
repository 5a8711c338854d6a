package dev.granita.call;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.nodes.NodeUtil;
import dev.granita.base.CodeNode;
import dev.granita.base.GuestRootNode;
import dev.granita.model.GuestMethod;
import java.lang.invoke.VarHandle;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Calls a method that is worth copying, and gives way to a private copy once the site is warm.
 *
 * <p>A small method is copied into its caller's tree. The interpreter then saves most of the call,
 * and the compiler, which warm-up waits for, need not compile the method alone.
 *
 * <p>The steps of a method handle or a reflective call are copied at any size, into a root of their
 * own if need be: all handles of one shape share them, so their caches would see every handle. So
 * is a caller-sensitive method, whose copy knows its caller.
 */
final class WarmingCalleeNode extends CalleeNode {
  private static final int MAX_SMALL_SIZE = 35;
  private static final int MAX_SMALL_DEPTH = 4;

  /** Ends the copying of a handle that calls itself. */
  private static final int MAX_STEP_DEPTH = 24;

  private static final int CALLS_BEFORE_COPY = 150;
  private static final int CALLS_BEFORE_NESTED_COPY = 30;

  private final InvokeLinker linker;
  private final CodeNode original;
  private final boolean isStep;
  @Child private DirectCalleeNode shared;
  private int calls;

  private WarmingCalleeNode(InvokeLinker linker, CodeNode original, boolean isStep) {
    this.linker = linker;
    this.original = original;
    this.isStep = isStep;
    this.shared = new DirectCalleeNode(original.method().callTarget());
  }

  /** The node for a direct call to a method that has a call target. */
  static CalleeNode create(InvokeLinker linker, GuestMethod method) {
    CodeNode code = ((GuestRootNode) method.callTarget().getRootNode()).code();
    boolean isStep = isStep(method);
    return code != null
            && (isStep || (code.inlinedSize() >= 0 && code.inlinedSize() <= MAX_SMALL_SIZE))
        ? new WarmingCalleeNode(linker, code, isStep)
        : new DirectCalleeNode(method.callTarget());
  }

  private static boolean isStep(GuestMethod method) {
    if (!method.owner().loader().isBoot()) {
      return false;
    }
    return switch (method.owner().packageName()) {
      case "java/lang/invoke" -> method.isLambdaForm() || method.isForceInline();
      case "java/lang/reflect" ->
          method.isCallerSensitive() || method.name().equals("newInstanceWithCaller");
      case "jdk/internal/reflect" ->
          method.name().equals("invoke") || method.name().equals("newInstance");
      default -> method.isCallerSensitive();
    };
  }

  @Override
  public @Nullable Object call(@Nullable Object[] arguments) {
    if (CompilerDirectives.inInterpreter()) {
      int count = ++calls;
      if (count == CALLS_BEFORE_COPY
          || count == CALLS_BEFORE_NESTED_COPY
          || (count == 1 && isStep)) {
        return warmUp(count).call(arguments);
      }
    }
    return shared.call(arguments);
  }

  /** Returns the node that makes this call and, if this one gave way, all later ones. */
  private CalleeNode warmUp(int count) {
    CodeNode site = CodeNode.around(this);
    if (site == null || (site.copyDepth() == 0 && count < CALLS_BEFORE_COPY)) {
      return this;
    }
    CalleeNode successor = getParent().insert(copyFor(site));
    // Code that was compiled with this node is still right, so nothing is invalidated.
    VarHandle.storeStoreFence();
    NodeUtil.replaceChild(getParent(), this, successor);
    return successor;
  }

  private CalleeNode copyFor(CodeNode site) {
    GuestMethod method = original.method();
    if (site.copyDepth() < (isStep ? MAX_STEP_DEPTH : MAX_SMALL_DEPTH) && mayInline(original)) {
      int size = original.inlinedSize();
      if (size >= 0 && ((GuestRootNode) getRootNode()).reserveForInlining(size)) {
        CodeNode copy = linker.translate(method);
        copy.markAsCopyFor(site);
        return new InlinedCalleeNode(copy);
      } else if (isStep) {
        RootCallTarget copy = method.owner().loader().linker().newCallTarget(method);
        Objects.requireNonNull(((GuestRootNode) copy.getRootNode()).code()).markAsCopyFor(site);
        return new DirectCalleeNode(copy);
      }
    }
    return shared;
  }
}
