package dev.granita.tool;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import dev.granita.control.MethodCodeNode;
import dev.granita.link.ToolWatch;
import dev.granita.model.GuestException;
import dev.granita.model.GuestMethod;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A method's call target. It runs the plain translation, until a tool puts a probe on the method.
 */
final class EntryRootNode extends VisibleRootNode {
  @Child private @Nullable Node outlineRoot;
  @Child private @Nullable ForwardNode watched;
  private @Nullable Outline outline;

  EntryRootNode(Tools tools, MethodCodeNode code) {
    super(tools, code);
  }

  /** The outline of a method whose calls are watched, or else null. */
  static @Nullable Outline outlineIfWatched(GuestMethod method) {
    return method.callTarget().getRootNode() instanceof EntryRootNode root && root.watched != null
        ? root.outline()
        : null;
  }

  @Override
  public @Nullable Object execute(VirtualFrame frame) {
    return watched == null ? super.execute(frame) : watched.call(frame.getArguments());
  }

  @Override
  protected boolean isTrivial() {
    return watched == null && super.isTrivial();
  }

  @Override
  protected void prepareForInstrumentation(Set<Class<?>> tags) {
    tools.noteTool(ToolWatch.Interest.EVENTS);
    if (!ToolWatch.isInvisible(method())) {
      outline();
    }
  }

  /** The frames are those of watched translations, or of their stand-ins. */
  @Override
  protected boolean isSameFrame(Frame one, Frame other) {
    return Activation.in(one) == Activation.in(other);
  }

  private Outline outline() {
    return atomic(
        () -> {
          if (outline == null) {
            outline = new Outline(this);
            outlineRoot = insert(outline.root);
          }
          return outline;
        });
  }

  /** Sends all later calls to the watched translation. */
  void watch() {
    if (watched == null) {
      watched = insert(new ForwardNode());
      tools.jvm.toolWatch().noteProbe(method());
    }
  }

  /** Coverage and breakpoints must know a class's other methods too, before those first run. */
  private void loadSiblings() {
    for (GuestMethod sibling : method().owner().members().methods()) {
      if (!sibling.isAbstract() && !sibling.isNative() && !tools.isInternal(sibling)) {
        try {
          sibling.callTarget();
        } catch (GuestException _) {
          // Its code is bad, which its own callers will hear.
        }
      }
    }
  }

  private final class ForwardNode extends Node {
    @CompilationFinal private @Nullable CallTarget target;

    @Nullable Object call(@Nullable Object[] arguments) {
      CallTarget known = target;
      if (known == null) {
        CompilerDirectives.transferToInterpreterAndInvalidate();
        loadSiblings();
        target = known = outline().newTarget(null);
      }
      return known.call(this, arguments);
    }
  }
}
