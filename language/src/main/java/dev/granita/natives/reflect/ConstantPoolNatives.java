package dev.granita.natives.reflect;

import dev.granita.link.Classes;
import dev.granita.model.Allocation;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.ConstantPoolException;
import java.lang.classfile.constantpool.DoubleEntry;
import java.lang.classfile.constantpool.FloatEntry;
import java.lang.classfile.constantpool.IntegerEntry;
import java.lang.classfile.constantpool.LongEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.NameAndTypeEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.StringEntry;
import java.lang.classfile.constantpool.Utf8Entry;
import java.util.ArrayList;
import java.util.List;

/** The constant pool as the annotation parser reads it. Its handle is the class object. */
@Natives("jdk/internal/reflect/ConstantPool")
final class ConstantPoolNatives {
  private final Classes classes;

  ConstantPoolNatives(Jvm jvm) {
    classes = jvm.classes();
  }

  @Native
  static int getSize0(GuestObject pool, GuestClass owner) {
    return ((InstanceClass) owner).model().constantPool().size();
  }

  @Native
  static byte getTagAt0(GuestObject pool, GuestClass owner, int index) {
    return (byte) entry(owner, index, PoolEntry.class).tag();
  }

  @Native
  static int getIntAt0(GuestObject pool, GuestClass owner, int index) {
    return entry(owner, index, IntegerEntry.class).intValue();
  }

  @Native
  static long getLongAt0(GuestObject pool, GuestClass owner, int index) {
    return entry(owner, index, LongEntry.class).longValue();
  }

  @Native
  static float getFloatAt0(GuestObject pool, GuestClass owner, int index) {
    return entry(owner, index, FloatEntry.class).floatValue();
  }

  @Native
  static double getDoubleAt0(GuestObject pool, GuestClass owner, int index) {
    return entry(owner, index, DoubleEntry.class).doubleValue();
  }

  @Native
  static String getUTF8At0(GuestObject pool, GuestClass owner, int index) {
    return entry(owner, index, Utf8Entry.class).stringValue();
  }

  @Native
  GuestObject getStringAt0(GuestObject pool, GuestClass owner, int index) {
    return classes.strings().intern(entry(owner, index, StringEntry.class).stringValue());
  }

  @Native
  static GuestClass getClassAt0(GuestObject pool, GuestClass owner, int index) {
    return ((InstanceClass) owner)
        .constants()
        .classAt(entry(owner, index, ClassEntry.class).index());
  }

  @Native
  static int getClassRefIndexAt0(GuestObject pool, GuestClass owner, int index) {
    return entry(owner, index, MemberRefEntry.class).owner().index();
  }

  @Native
  Object[] getMemberRefInfoAt0(GuestObject pool, GuestClass owner, int index) {
    MemberRefEntry member = entry(owner, index, MemberRefEntry.class);
    return strings(member.owner().name(), member.name(), member.type());
  }

  @Native
  Object[] getNameAndTypeRefInfoAt0(GuestObject pool, GuestClass owner, int index) {
    NameAndTypeEntry nameAndType = entry(owner, index, NameAndTypeEntry.class);
    return strings(nameAndType.name(), nameAndType.type());
  }

  private Object[] strings(Utf8Entry... entries) {
    List<GuestObject> strings = new ArrayList<>();
    for (Utf8Entry entry : entries) {
      strings.add(classes.strings().toGuest(entry.stringValue()));
    }
    return Allocation.arrayOf(classes.bootClass("java/lang/String"), strings);
  }

  private static <T extends PoolEntry> T entry(GuestClass owner, int index, Class<T> expected) {
    var entries = ((InstanceClass) owner).model().constantPool();
    if (index <= 0 || index >= entries.size()) {
      throw Throw.illegalArgument("Constant pool index out of bounds");
    }
    try {
      return entries.entryByIndex(index, expected);
    } catch (ConstantPoolException e) {
      throw Throw.illegalArgument("Wrong type at constant pool index");
    }
  }
}
