package dev.granita.translate;

import com.oracle.truffle.api.RootCallTarget;
import dev.granita.base.CodeNode;
import dev.granita.base.SaveFrameNode;
import dev.granita.classfile.Kind;
import dev.granita.control.BytecodePoint;
import dev.granita.control.InPlaceRootNode;
import dev.granita.control.MethodRootNode;
import dev.granita.control.SaveValuesNode;
import dev.granita.expression.ExpressionNode;
import dev.granita.model.GuestMethod;
import dev.granita.tool.NoteActivationNode;
import dev.granita.tool.Outline;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The places at which frames of one method go on after a freeze. Each has a call target of its own,
 * translated from there. They are made when a freeze first needs them, by translating again, so
 * code that never suspends pays nothing.
 */
public final class ResumePoints {
  private final Translator translator;
  private final GuestMethod method;
  private final Map<Resumption, BytecodePoint> points = new ConcurrentHashMap<>(2);

  ResumePoints(Translator translator, GuestMethod method) {
    this.translator = translator;
    this.method = method;
  }

  /** The points of a method that runs as bytecode, or null for any other. */
  public static @Nullable ResumePoints of(GuestMethod method) {
    RootCallTarget target = method.callTarget();
    if (target.getRootNode() instanceof InPlaceRootNode inPlace) {
      target = inPlace.bytecode();
    }
    return target != null && target.getRootNode() instanceof MethodRootNode root
        ? ((Savers) root.code().savers()).points()
        : null;
  }

  /** Makes the nodes that save the frames of one tree, which starts at {@code start}. */
  static final class Savers implements CodeNode.SaverFactory {
    private final Translator translator;
    private final GuestMethod method;
    private final @Nullable Resumption start;
    private final @Nullable Outline outline;
    private @Nullable ResumePoints points;

    Savers(
        Translator translator,
        GuestMethod method,
        @Nullable Resumption start,
        @Nullable Outline outline) {
      this.outline = outline;
      this.translator = translator;
      this.method = method;
      this.start = start;
    }

    synchronized ResumePoints points() {
      if (points == null) {
        points = new ResumePoints(translator, method);
      }
      return points;
    }

    /** The same translation gives the same slots, so its trees can read the running frame. */
    @Override
    public SaveFrameNode create(int bci, boolean repeats) {
      MethodTranslator twin = new MethodTranslator(translator, method, start, outline);
      OperandStack.State state = Objects.requireNonNull(twin.translateWatching(bci));
      BytecodePoint point = Objects.requireNonNull(of(method)).at(state, bci, repeats);
      List<ExpressionNode> values = new ArrayList<>();
      for (BytecodePoint.Local local : point.locals()) {
        values.add(twin.locals().read(local.index(), local.kind()));
      }
      values.addAll(state.beneath());
      SaveFrameNode saver = new SaveValuesNode(point, values.toArray(new ExpressionNode[0]));
      return outline == null ? saver : new NoteActivationNode(bci, repeats, saver);
    }
  }

  /** The point at an instruction, or null if the method has none there that can freeze so. */
  public @Nullable BytecodePoint at(int bci, boolean repeats) {
    OperandStack.State state =
        new MethodTranslator(translator, method, null).translateWatching(bci);
    return state == null || !(repeats || state.isCall()) ? null : at(state, bci, repeats);
  }

  private BytecodePoint at(OperandStack.State state, int bci, boolean repeats) {
    List<Kind> stack =
        state.kinds().subList(0, repeats ? state.kinds().size() : state.beneath().size());
    return points.computeIfAbsent(
        new Resumption(bci, repeats, stack),
        start -> new MethodTranslator(translator, method, start).toPoint());
  }
}
