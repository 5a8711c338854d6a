package dev.granita.base;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import dev.granita.link.InlineCaches;
import dev.granita.model.Execution;
import dev.granita.model.GuestClass;
import dev.granita.model.InstanceClass;
import dev.granita.model.MethodScope;
import dev.granita.model.Throw;
import dev.granita.thread.Carrier;
import dev.granita.thread.Freeze;
import dev.granita.vm.Jvm;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A node of guest code. */
public abstract class GuestNode extends Node {
  @CompilationFinal private boolean tookSlowPath;
  @CompilationFinal private boolean triedResolving;

  /** The current thread, which is argument 0 of every call. */
  protected static Carrier carrier(VirtualFrame frame) {
    return carrier(frame.getArguments());
  }

  protected static Carrier carrier(@Nullable Object[] arguments) {
    return (Carrier) Objects.requireNonNull(arguments[0]);
  }

  /** This node's context. It folds in compiled code, but walks up the tree in the interpreter. */
  public final Jvm jvm() {
    return ((GuestRootNode) getRootNode()).jvm();
  }

  /**
   * Comes before anything that throws a guest exception or calls the VM. Until it first runs, the
   * path that it is on is not compiled.
   */
  protected final void enterSlowPath() {
    if (!tookSlowPath) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      tookSlowPath = true;
    }
    enterVm();
  }

  /**
   * Comes before the boundary method that resolves a node. A failure repeats on every execution, so
   * after the first attempt compiled code makes that call itself, and is not thrown away each time.
   */
  protected final void beginResolving() {
    if (!triedResolving) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      triedResolving = true;
    }
    enterVm();
  }

  /**
   * Comes after a resolution that succeeded, and so changed what compiled code took for constant.
   */
  protected static void endResolving() {
    CompilerDirectives.transferToInterpreterAndInvalidate();
  }

  /** Comes before a node specializes, which only the interpreter does. */
  protected final void beginSpecializing() {
    CompilerDirectives.transferToInterpreterAndInvalidate();
    enterVm();
  }

  /** Makes this node the top of the stack, for stack traces and for calls back into the guest. */
  @TruffleBoundary
  protected final void enterVm() {
    Execution.current().site = this;
  }

  /** Comes before a node caches anything that keeps the given class alive. */
  protected final void noteCached(GuestClass type) {
    InlineCaches.Site site = NodeUtil.findParent(this, InlineCaches.Site.class);
    // A method may run as a part of its caller's tree, which is then what keeps the cache alive.
    List<MethodScope> scopes = NodeUtil.findAllParents(this, MethodScope.class);
    if (site != null && !scopes.isEmpty()) {
      jvm().classes().inlineCaches().note(site, scopes.getLast().method().owner(), type);
    }
  }

  /**
   * Comes before the call site around this node takes a method's code into its own tree, in any
   * form. It must not if a tool is watching that method.
   */
  protected final boolean mayInline(CodeNode callee) {
    InlineCaches.Site site =
        this instanceof InlineCaches.Site own
            ? own
            : NodeUtil.findParent(this, InlineCaches.Site.class);
    return site != null
        && jvm().toolWatch().permitsInlining(callee.method(), callee.isLeaf(), site);
  }

  /** Whether this node can cache a class for good, and keep nothing from being unloaded. */
  protected final boolean mayKeep(InstanceClass type) {
    List<MethodScope> scopes = NodeUtil.findAllParents(this, MethodScope.class);
    return !type.isHidden()
        && (type.loader().isBuiltIn()
            || (!scopes.isEmpty() && scopes.getLast().method().owner().loader() == type.loader()));
  }

  /** A cache with one more entry, which other threads may read with no lock. */
  protected static <T> T[] extended(T[] cache, T entry) {
    T[] longer = Arrays.copyOf(cache, cache.length + 1);
    longer[cache.length] = entry;
    VarHandle.storeStoreFence();
    return longer;
  }

  /** An object's host class, for an inline cache. */
  @NeverDefault
  protected final Class<?> classToCache(Object object) {
    noteCached(jvm().classes().classOf(object));
    return object.getClass();
  }

  protected final <T> T nonNull(@Nullable T reference) {
    if (reference == null) {
      enterSlowPath();
      throw Throw.nullPointer();
    }
    return reference;
  }

  protected final int inBounds(int index, int length) {
    if (index < 0 || index >= length) {
      enterSlowPath();
      throw Throw.indexOutOfBounds(index, length);
    }
    return index;
  }

  /** Adds the current frame to a freeze that came out of this instruction. Throw the result. */
  protected final Freeze saveFrame(
      VirtualFrame frame, Freeze freeze, int bci, @Nullable Object... operands) {
    CodeNode code = Objects.requireNonNull(CodeNode.around(this));
    if (freeze.repeats()) {
      code.saverAt(bci, true).save(frame, freeze, operands);
    } else {
      code.saverAt(bci, false).save(frame, freeze, operands);
    }
    return freeze;
  }
}
