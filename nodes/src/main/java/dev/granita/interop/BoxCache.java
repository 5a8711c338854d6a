package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import dev.granita.classfile.Kind;
import dev.granita.link.Boxes;
import dev.granita.model.Allocation;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Mirror;
import dev.granita.model.Slot;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Boxes the host's primitives for the guest. The common kinds need no call to guest code. */
final class BoxCache {
  private static final int SMALL = 128;

  private final Boxes boxes;

  /** What {@code Integer.valueOf} gave, which must be the same object each time. */
  private final @Nullable Object[] smallInts = new Object[2 * SMALL];

  private final Shape ints;
  private final Shape longs;
  private final Shape doubles;

  private static final class Shape {
    final Kind kind;
    @CompilationFinal @Nullable Mirror mirror;
    @CompilationFinal @Nullable Slot value;

    Shape(Kind kind) {
      this.kind = kind;
    }
  }

  BoxCache(Boxes boxes) {
    this.boxes = boxes;
    ints = new Shape(Kind.INT);
    longs = new Shape(Kind.LONG);
    doubles = new Shape(Kind.DOUBLE);
  }

  /** Takes a value as a call passes it. */
  Object box(Kind kind, Object value) {
    if (kind == Kind.INT) {
      int number = (Integer) value;
      return number >= -SMALL && number < SMALL ? small(number) : allocate(ints, value);
    } else if (kind == Kind.DOUBLE) {
      return allocate(doubles, value);
    } else if (kind == Kind.LONG && ((Long) value < -SMALL || (Long) value >= SMALL)) {
      return allocate(longs, value);
    }
    return Objects.requireNonNull(boxes.box(kind, value));
  }

  private Object small(int number) {
    Object box = smallInts[number + SMALL];
    if (box == null) {
      smallInts[number + SMALL] = box = Objects.requireNonNull(boxes.box(Kind.INT, number));
    }
    return box;
  }

  private Object allocate(Shape shape, Object value) {
    Mirror mirror = shape.mirror;
    Slot slot = shape.value;
    if (mirror == null || slot == null) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      InstanceClass wrapper = boxes.wrapperClass(shape.kind).initialize();
      shape.value = slot = wrapper.slot("value");
      shape.mirror = mirror = wrapper.mirror();
    }
    GuestObject box = Allocation.newInstance(mirror);
    slot.set(box, value);
    return box;
  }
}
