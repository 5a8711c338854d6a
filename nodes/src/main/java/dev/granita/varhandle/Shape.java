package dev.granita.varhandle;

import dev.granita.classfile.Kind;
import dev.granita.memory.MemoryOperation;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestField;
import dev.granita.model.ValueClass;
import dev.granita.model.ValueSort;
import org.jspecify.annotations.Nullable;

/**
 * All that a handle's behaviour depends on.
 *
 * @param type the type of the variables
 * @param holder the type of the first coordinate, if there is one
 * @param isLazy whether the handle has to initialize the class of its static field
 */
public record Shape(
    Place place,
    GuestClass type,
    @Nullable GuestClass holder,
    @Nullable GuestField field,
    boolean isReadOnly,
    boolean swapsBytes,
    boolean isExact,
    boolean isLazy) {

  /** Where the variables are. */
  enum Place {
    STATIC_FIELD(0),
    INSTANCE_FIELD(1),
    ELEMENT(2),
    ARRAY_VIEW(2),
    BUFFER_VIEW(2),
    /** Only the JDK knows: the handle is an adapted one, or a memory segment's. */
    UNKNOWN(0);

    final int coordinateCount;

    Place(int coordinateCount) {
      this.coordinateCount = coordinateCount;
    }
  }

  /** The rules of the {@code MethodHandles} methods that make each sort of handle. */
  boolean supports(MemoryOperation operation) {
    if (place == Place.UNKNOWN) {
      return false;
    } else if (place == Place.ARRAY_VIEW || (!operation.isPlain() && hasOnlyPlainModes())) {
      return operation.isPlain();
    } else if (isReadOnly) {
      return !operation.writes();
    }
    Kind kind = type.kind();
    boolean isView = place == Place.BUFFER_VIEW;
    boolean isWord = kind == Kind.INT || kind == Kind.LONG;
    return switch (operation.action()) {
      case GET, PUT -> true;
      case COMPARE_AND_SET, COMPARE_AND_EXCHANGE, GET_AND_SET ->
          !isView || kind.bytes() >= Integer.BYTES;
      case GET_AND_ADD -> isView ? isWord : kind != Kind.BOOLEAN && kind != Kind.REFERENCE;
      case GET_AND_OR, GET_AND_AND, GET_AND_XOR ->
          isWord || (!isView && kind.onStack() == Kind.INT);
    };
  }

  private boolean hasOnlyPlainModes() {
    ValueClass value = ValueClass.of(type);
    return field != null && value != null && value.reasonForPlainModes(ValueSort.of(field)) != null;
  }

  /** Written out, because compiled code calls it. */
  @Override
  public boolean equals(@Nullable Object object) {
    return object == this
        || (object instanceof Shape other
            && field == other.field
            && type == other.type
            && place == other.place
            && holder == other.holder
            && isReadOnly == other.isReadOnly
            && swapsBytes == other.swapsBytes
            && isExact == other.isExact
            && isLazy == other.isLazy);
  }

  @Override
  public int hashCode() {
    return field != null ? field.hashCode() : 31 * type.hashCode() + place.hashCode();
  }
}
