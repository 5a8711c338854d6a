package dev.granita.tool;

import com.oracle.truffle.api.frame.Frame;
import dev.granita.classfile.Kind;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads and writes a frame's slots from outside its code. Values are boxed as in a call. */
final class Slots {
  private Slots() {}

  static @Nullable Object read(Frame frame, int slot, Kind kind) {
    return switch (kind) {
      case REFERENCE -> frame.getObjectStatic(slot);
      case LONG -> frame.getLongStatic(slot);
      case FLOAT -> frame.getFloatStatic(slot);
      case DOUBLE -> frame.getDoubleStatic(slot);
      default -> frame.getIntStatic(slot);
    };
  }

  static void write(Frame frame, int slot, Kind kind, @Nullable Object value) {
    switch (kind) {
      case REFERENCE -> frame.setObjectStatic(slot, value);
      case LONG -> frame.setLongStatic(slot, (Long) Objects.requireNonNull(value));
      case FLOAT -> frame.setFloatStatic(slot, (Float) Objects.requireNonNull(value));
      case DOUBLE -> frame.setDoubleStatic(slot, (Double) Objects.requireNonNull(value));
      default -> frame.setIntStatic(slot, (Integer) Objects.requireNonNull(value));
    }
  }
}
