package dev.granita.natives.reflect;

import dev.granita.classfile.Kind;
import dev.granita.link.Classes;
import dev.granita.link.Widening;
import dev.granita.model.Allocation;
import dev.granita.model.ArrayClass;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestObject;
import dev.granita.model.ReferenceArrays;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/** {@code java.lang.reflect.Array}. An element in transit is boxed as in a call. */
@Natives("java/lang/reflect/Array")
final class ArrayNatives {
  private final Classes classes;

  ArrayNatives(Jvm jvm) {
    classes = jvm.classes();
  }

  @Native
  static Object newArray(GuestClass component, int length) {
    if (length < 0) {
      throw Throw.negativeArraySize(length);
    }
    checkComponent(component, 1);
    return Allocation.newProgramArray(component, length);
  }

  @Native
  static Object multiNewArray(GuestClass component, int[] lengths) {
    if (lengths.length == 0 || lengths.length > ArrayClass.MAX_DIMENSIONS) {
      throw Throw.illegalArgument("Wrong number of dimensions");
    }
    checkComponent(component, lengths.length);
    ArrayClass type = component.arrayClass();
    for (int i = 1; i < lengths.length; i++) {
      type = type.arrayClass();
    }
    return Allocation.newArrays(type, lengths.clone());
  }

  private static void checkComponent(GuestClass component, int addedDimensions) {
    if (component.kind() == Kind.VOID
        || (component instanceof ArrayClass array
            && array.dimensions() + addedDimensions > ArrayClass.MAX_DIMENSIONS)) {
      throw Throw.illegalArgument(null);
    }
  }

  @Native
  static int getLength(Object array) {
    if (array instanceof GuestObject) {
      throw Throw.illegalArgument("Argument is not an array");
    }
    return ReferenceArrays.length(array);
  }

  @Native
  @Nullable Object get(Object array, int index) {
    checkIndex(array, index);
    return array instanceof Object[] references
        ? ReferenceArrays.get(references, index)
        : classes.boxes().box(kindOf(array), read(array, index));
  }

  @Native
  boolean getBoolean(Object array, int index) {
    return (int) readAs(Kind.BOOLEAN, array, index) != 0;
  }

  @Native
  byte getByte(Object array, int index) {
    return (byte) (int) readAs(Kind.BYTE, array, index);
  }

  @Native
  char getChar(Object array, int index) {
    return (char) (int) readAs(Kind.CHAR, array, index);
  }

  @Native
  short getShort(Object array, int index) {
    return (short) (int) readAs(Kind.SHORT, array, index);
  }

  @Native
  int getInt(Object array, int index) {
    return (int) readAs(Kind.INT, array, index);
  }

  @Native
  long getLong(Object array, int index) {
    return (long) readAs(Kind.LONG, array, index);
  }

  @Native
  float getFloat(Object array, int index) {
    return (float) readAs(Kind.FLOAT, array, index);
  }

  @Native
  double getDouble(Object array, int index) {
    return (double) readAs(Kind.DOUBLE, array, index);
  }

  @Native
  void set(Object array, int index, @Nullable Object value) {
    if (array instanceof Object[] references) {
      checkIndex(array, index);
      if (!ReferenceArrays.fits(array, value)) {
        throw Throw.illegalArgument("array element type mismatch");
      }
      ReferenceArrays.set(references, index, value);
      return;
    }
    checkPrimitiveArray(array);
    if (value == null) {
      throw Throw.illegalArgument(null);
    }
    Kind kind = classes.boxes().kindOf(value);
    write(array, index, kind, kind == Kind.REFERENCE ? value : classes.boxes().unbox(kind, value));
  }

  @Native
  void setBoolean(Object array, int index, boolean value) {
    write(array, index, Kind.BOOLEAN, value ? 1 : 0);
  }

  @Native
  void setByte(Object array, int index, byte value) {
    write(array, index, Kind.BYTE, (int) value);
  }

  @Native
  void setChar(Object array, int index, char value) {
    write(array, index, Kind.CHAR, (int) value);
  }

  @Native
  void setShort(Object array, int index, short value) {
    write(array, index, Kind.SHORT, (int) value);
  }

  @Native
  void setInt(Object array, int index, int value) {
    write(array, index, Kind.INT, value);
  }

  @Native
  void setLong(Object array, int index, long value) {
    write(array, index, Kind.LONG, value);
  }

  @Native
  void setFloat(Object array, int index, float value) {
    write(array, index, Kind.FLOAT, value);
  }

  @Native
  void setDouble(Object array, int index, double value) {
    write(array, index, Kind.DOUBLE, value);
  }

  private Object readAs(Kind wanted, Object array, int index) {
    checkPrimitiveArray(array);
    checkIndex(array, index);
    return widen(read(array, index), kindOf(array), wanted);
  }

  private static Object read(Object array, int index) {
    return switch (array) {
      case boolean[] booleans -> (Object) (booleans[index] ? 1 : 0);
      case byte[] bytes -> (Object) (int) bytes[index];
      case char[] chars -> (Object) (int) chars[index];
      case short[] shorts -> (Object) (int) shorts[index];
      default -> Array.get(array, index);
    };
  }

  private void write(Object array, int index, Kind kind, Object value) {
    checkPrimitiveArray(array);
    checkIndex(array, index);
    Object element = widen(value, kind, kindOf(array));
    switch (array) {
      case boolean[] booleans -> booleans[index] = (int) element != 0;
      case byte[] bytes -> bytes[index] = (byte) (int) element;
      case char[] chars -> chars[index] = (char) (int) element;
      case short[] shorts -> shorts[index] = (short) (int) element;
      default -> Array.set(array, index, element);
    }
  }

  private static Object widen(Object value, Kind from, Kind to) {
    if (!Widening.isAllowed(from, to)) {
      throw Throw.illegalArgument("argument type mismatch");
    }
    return Widening.apply(value, from, to);
  }

  private Kind kindOf(Object array) {
    return ((ArrayClass) classes.classOf(array)).component().kind();
  }

  private static void checkPrimitiveArray(Object array) {
    if (array instanceof GuestObject) {
      throw Throw.illegalArgument("Argument is not an array");
    } else if (array instanceof Object[]) {
      throw Throw.illegalArgument("Argument is not an array of primitive type");
    }
  }

  private static void checkIndex(Object array, int index) {
    int length = getLength(array);
    if (index < 0 || index >= length) {
      throw Throw.of("java/lang/ArrayIndexOutOfBoundsException", null);
    }
  }
}
