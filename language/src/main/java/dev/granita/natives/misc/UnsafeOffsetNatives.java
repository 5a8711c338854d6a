package dev.granita.natives.misc;

import dev.granita.memory.Offsets;
import dev.granita.model.ArrayClass;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestField;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.reflect.ReflectedMembers;
import dev.granita.vm.Jvm;

/** The logical offsets of fields and array elements. */
@Natives("jdk/internal/misc/Unsafe")
final class UnsafeOffsetNatives {

  private final ReflectedMembers members;

  UnsafeOffsetNatives(Jvm jvm) {
    members = new ReflectedMembers(jvm);
  }

  @Native
  long objectFieldOffset0(Object unsafe, GuestObject field) {
    return Offsets.of(fieldOf(field, false));
  }

  @Native
  long objectFieldOffset1(Object unsafe, GuestClass type, String name) {
    GuestField field = type instanceof InstanceClass owner ? owner.members().field(name) : null;
    if (field == null) {
      throw Throw.of("java/lang/InternalError", null);
    }
    return Offsets.of(field);
  }

  @Native
  long staticFieldOffset0(Object unsafe, GuestObject field) {
    return Offsets.of(fieldOf(field, true));
  }

  @Native
  GuestClass staticFieldBase0(Object unsafe, GuestObject field) {
    return fieldOf(field, true).owner();
  }

  @Native
  int arrayBaseOffset0(Object unsafe, GuestClass type) {
    asArray(type);
    return Offsets.FIRST_ELEMENT;
  }

  @Native
  int arrayIndexScale0(Object unsafe, GuestClass type) {
    return asArray(type).component().kind().bytes();
  }

  private static ArrayClass asArray(GuestClass type) {
    if (type instanceof ArrayClass array) {
      return array;
    }
    // HotSpot means to throw an InvalidClassException, but looks for it in the wrong package.
    throw Throw.noClassDefFound("java/lang/InvalidClassException", null);
  }

  private GuestField fieldOf(GuestObject reflected, boolean mustBeStatic) {
    GuestField field = (GuestField) members.memberOf(reflected);
    if (field.isStatic() != mustBeStatic) {
      throw Throw.illegalArgument(null);
    }
    return field;
  }
}
