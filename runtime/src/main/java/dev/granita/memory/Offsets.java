package dev.granita.memory;

import dev.granita.classfile.Kind;
import dev.granita.model.GuestField;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.PeeredObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The offsets that the guest's {@code Unsafe} sees. They name fields and elements, and say nothing
 * of where the host keeps them. The base object of a static field is its owner's {@code Class}.
 */
public final class Offsets {
  /** The offset of element 0 in every array. The scale is the component's {@link Kind#bytes}. */
  public static final int FIRST_ELEMENT = 16;

  private static final long FIRST_INSTANCE_FIELD = 16;

  /** Past the instance fields of a {@code Class}, yet an int, as method handles need. */
  private static final long FIRST_STATIC_FIELD = 1L << 30;

  private static final int FIELD_STRIDE = 8;

  private Offsets() {}

  public static long of(GuestField field) {
    return field.isStatic()
        ? FIRST_STATIC_FIELD + (long) FIELD_STRIDE * field.index()
        : FIRST_INSTANCE_FIELD + (long) FIELD_STRIDE * field.layoutIndex();
  }

  /** The field that starts exactly at {@code offset} in {@code base}, if there is one. */
  public static @Nullable GuestField fieldAt(GuestObject base, long offset) {
    if (offset < 0 || offset > Integer.MAX_VALUE || offset % FIELD_STRIDE != 0) {
      return null;
    } else if (offset < FIRST_STATIC_FIELD) {
      return instanceFieldAt(base.guestClass(), offset);
    } else if (base instanceof PeeredObject
        && PeeredObject.peerOf(base) instanceof InstanceClass owner
        && owner.classObject() == base) {
      List<GuestField> fields = owner.members().fields();
      int index = (int) (offset - FIRST_STATIC_FIELD) / FIELD_STRIDE;
      return index < fields.size() && fields.get(index).isStatic() ? fields.get(index) : null;
    }
    return null;
  }

  /** The field at {@code offset} in the instances of a class, if there is one. */
  public static @Nullable GuestField instanceFieldAt(InstanceClass type, long offset) {
    return type.members().instanceField((int) (offset - FIRST_INSTANCE_FIELD) / FIELD_STRIDE);
  }

  /** Whether a range of bytes lies within the elements of an array, which take {@code size}. */
  static boolean isWithinElements(long offset, long bytes, long size) {
    return offset >= FIRST_ELEMENT && bytes >= 0 && offset - FIRST_ELEMENT <= size - bytes;
  }

  /** The kind of the elements of a host array class. */
  static Kind elementKind(Class<?> arrayClass) {
    return Kind.of(arrayClass.getName().charAt(1));
  }
}
