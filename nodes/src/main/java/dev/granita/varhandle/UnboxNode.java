package dev.granita.varhandle;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.ExplodeLoop.LoopExplosionKind;
import dev.granita.classfile.Kind;
import dev.granita.link.Boxes;
import dev.granita.link.Widening;
import dev.granita.model.GuestClass;
import dev.granita.model.InstanceClass;
import dev.granita.model.Slot;
import dev.granita.thread.Carrier;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Converts a reference to a primitive: it takes the value out of a wrapper, and widens it. */
final class UnboxNode extends ConversionNode {
  private final Kind to;

  /** The value field of each wrapper that will do. The target's own comes first. */
  @CompilationFinal(dimensions = 1)
  private final Slot[] sources;

  private UnboxNode(Kind to, Slot[] sources) {
    this.to = to;
    this.sources = sources;
  }

  static @Nullable UnboxNode create(Boxes boxes, GuestClass from, Kind to) {
    boolean mayBeOwnWrapper = boxes.wrapperClass(to).isSubtypeOf(from);
    List<Slot> sources = new ArrayList<>();
    for (Kind kind : Kind.values()) {
      if (Widening.isAllowed(kind, to)) {
        InstanceClass wrapper = boxes.wrapperClass(kind);
        if (wrapper == from || (mayBeOwnWrapper && wrapper.isSubtypeOf(from))) {
          sources.add(kind == to ? 0 : sources.size(), wrapper.slot("value"));
        }
      }
    }
    return sources.isEmpty() ? null : new UnboxNode(to, sources.toArray(new Slot[0]));
  }

  @Override
  @ExplodeLoop
  boolean accepts(@Nullable Object value) {
    for (Slot source : sources) {
      if (source.isIn(value)) {
        return true;
      }
    }
    return false;
  }

  @Override
  @ExplodeLoop(kind = LoopExplosionKind.FULL_EXPLODE_UNTIL_RETURN)
  Object convert(Carrier carrier, @Nullable Object value) {
    for (Slot source : sources) {
      if (source.isIn(value)) {
        return Widening.apply(Objects.requireNonNull(source.get(value)), source.kind(), to);
      }
    }
    throw CompilerDirectives.shouldNotReachHere();
  }

  @Override
  @Nullable Object convertOrThrow(Carrier carrier, @Nullable Object value) {
    if (accepts(value)) {
      return convert(carrier, value);
    }
    enterSlowPath();
    return failInJdk(value);
  }

  @TruffleBoundary
  private @Nullable Object failInJdk(@Nullable Object value) {
    String wrapper = jvm().classes().boxes().wrapperClass(to).name();
    return jvm()
        .classes()
        .bootClass("sun/invoke/util/ValueConversions")
        .initialize()
        .method(wrapper.replace("java/lang/", "unbox"), "(Ljava/lang/Object;Z)" + to.letter())
        .invoke(value, 0);
  }
}
