package dev.granita.natives.kernel;

import dev.granita.call.Declined;
import dev.granita.call.NativeNode;
import dev.granita.model.InstanceClass;
import dev.granita.model.Slot;
import org.jspecify.annotations.Nullable;

/** The fields in which a {@code String}, or a builder, keeps its {@link Chars}. */
final class TextFields {
  /** The branch of a kernel that meets UTF-16. Where it never ran, the coder is a constant. */
  static final int WIDE_BRANCH = 1;

  private final Slot value;
  private final Slot coder;

  TextFields(InstanceClass owner) {
    value = owner.slot("value");
    coder = owner.slot("coder");
  }

  boolean areIn(@Nullable Object object) {
    return value.isIn(object);
  }

  byte[] bytes(Object holder) {
    if (value.getObject(holder) instanceof byte[] bytes) {
      return bytes;
    }
    throw Declined.CALL;
  }

  int coder(NativeNode site, Object holder) {
    if (coder.getInt(holder) == Chars.LATIN1) {
      return Chars.LATIN1;
    }
    site.enterBranch(WIDE_BRANCH);
    return Chars.UTF16;
  }

  void setBytes(Object holder, byte[] bytes) {
    value.setObject(holder, bytes);
  }

  void setCoder(Object holder, int newCoder) {
    coder.setInt(holder, newCoder);
  }
}
