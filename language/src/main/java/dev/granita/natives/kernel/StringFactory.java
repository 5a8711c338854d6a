package dev.granita.natives.kernel;

import dev.granita.call.NativeNode;
import dev.granita.model.Allocation;
import dev.granita.model.AllocationMeter;
import dev.granita.model.GuestObject;
import dev.granita.model.HostMemory;
import dev.granita.model.InstanceClass;
import dev.granita.model.Mirror;
import dev.granita.vm.Jvm;

/** Makes guest strings out of {@link Chars}. */
final class StringFactory {
  /** Longer texts are left to the JDK, which has its own errors for those that do not fit. */
  static final int MAX_LENGTH = 1 << 28;

  private static final int EMPTY_BRANCH = TextFields.WIDE_BRANCH << 1;

  final TextFields fields;
  private final Mirror mirror;
  private final AllocationMeter meter;
  private final GuestObject empty;

  StringFactory(Jvm jvm) {
    InstanceClass type = jvm.classes().bootClass("java/lang/String");
    fields = new TextFields(type);
    mirror = type.mirror();
    meter = jvm.classes().allocationMeter();
    empty = jvm.strings().intern("");
  }

  byte[] newBytes(int length) {
    return (byte[]) Allocation.newArray(meter, byte.class, length);
  }

  char[] newChars(int length) {
    return (char[]) Allocation.newArray(meter, char.class, length);
  }

  /** A string that takes over the array. It must be Latin-1 if it can be. */
  GuestObject wrap(byte[] text, int coder) {
    GuestObject string = Allocation.newInstance(mirror);
    fields.setBytes(string, text);
    fields.setCoder(string, coder);
    HostMemory.fenceFinalFields();
    return string;
  }

  /** A string with a copy of a checked range, or the literal {@code ""}. */
  GuestObject slice(NativeNode site, byte[] text, int coder, int from, int count) {
    if (count == 0) {
      site.enterBranch(EMPTY_BRANCH);
      return empty;
    }
    byte[] copy = newBytes(count << coder);
    Chars.copy(text, coder, from, copy, coder, 0, count);
    // The copy is what is tested, because another thread may be changing a builder.
    boolean narrows = coder == Chars.UTF16 && Chars.fitsLatin1(copy);
    return wrap(narrows ? narrowed(copy, count) : copy, narrows ? Chars.LATIN1 : coder);
  }

  private byte[] narrowed(byte[] utf16, int count) {
    byte[] latin1 = newBytes(count);
    Chars.narrow(utf16, 0, latin1, 0, count);
    return latin1;
  }
}
