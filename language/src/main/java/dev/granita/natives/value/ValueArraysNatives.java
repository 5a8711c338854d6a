package dev.granita.natives.value;

import dev.granita.classfile.GuestApi;
import dev.granita.model.ArrayLayout;
import dev.granita.model.GuestClass;
import dev.granita.model.ReferenceArrays;
import dev.granita.model.Throw;
import dev.granita.model.ValueClass;
import dev.granita.model.ValueSort;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import java.util.Objects;

/** The library has checked the types, and that the initial value is not null. */
@Natives(GuestApi.VALUE + "/ValueArrays")
final class ValueArraysNatives {
  private ValueArraysNatives() {}

  @Native
  static boolean isValueClass(GuestClass type) {
    return ValueClass.of(type) != null;
  }

  @Native
  static Object[] newNullRestricted(GuestClass type, int length, Object initial, boolean isAtomic) {
    if (length < 0) {
      throw Throw.negativeArraySize(length);
    }
    ArrayLayout layout =
        Objects.requireNonNull(ValueClass.of(type))
            .arrayLayout(isAtomic ? ValueSort.ATOMIC : ValueSort.NON_ATOMIC);
    return Objects.requireNonNull(layout).newArray(length, initial);
  }

  @Native
  static boolean hasFlatLayout(Object array) {
    ArrayLayout layout = ReferenceArrays.isWrapped(array) ? ArrayLayout.of(array.getClass()) : null;
    return layout != null && layout.flatLayout() != null;
  }
}
