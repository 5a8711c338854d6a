package dev.granita.natives.continuation;

import dev.granita.classfile.GuestApi;
import dev.granita.link.Classes;
import dev.granita.model.Allocation;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The VM's view of a {@code dev.granita.continuation.StoredFrame}. Nothing in it is checked. */
record StoredFrame(
    GuestClass owner,
    String name,
    String descriptor,
    String codeHash,
    int instruction,
    List<Value> values) {
  /** The place of a value on the operand stack. Any other place is a local variable. */
  static final int ON_STACK = -1;

  /** The tag of an object that no constructor has run on. Any other tag is a kind's letter. */
  static final char UNINITIALIZED = 'U';

  /** For an uninitialized object, the bits are its number and the reference is its class. */
  record Value(int place, char tag, long bits, @Nullable Object reference) {}

  static InstanceClass guestClass(Classes classes) {
    return classes.bootClass(GuestApi.PACKAGE + "/StoredFrame");
  }

  static StoredFrame fromGuest(Classes classes, Object frame) {
    InstanceClass type = guestClass(classes);
    int[] places = (int[]) type.slot("places").getNonNull(frame);
    byte[] tags = (byte[]) type.slot("tags").getNonNull(frame);
    long[] bits = (long[]) type.slot("bits").getNonNull(frame);
    Object[] references = (Object[]) type.slot("references").getNonNull(frame);
    List<Value> values = new ArrayList<>();
    for (int i = 0; i < places.length; i++) {
      values.add(new Value(places[i], (char) tags[i], bits[i], references[i]));
    }
    return new StoredFrame(
        classes.fromClassObject((GuestObject) type.slot("owner").getNonNull(frame)),
        classes.strings().toHost((GuestObject) type.slot("name").getNonNull(frame)),
        classes.strings().toHost((GuestObject) type.slot("descriptor").getNonNull(frame)),
        HexFormat.of().formatHex((byte[]) type.slot("codeHash").getNonNull(frame)),
        type.slot("instruction").getInt(frame),
        values);
  }

  GuestObject toGuest(Classes classes) {
    int[] places = new int[values.size()];
    byte[] tags = new byte[places.length];
    long[] bits = new long[places.length];
    @Nullable Object[] references = new Object[places.length];
    for (int i = 0; i < places.length; i++) {
      Value value = values.get(i);
      places[i] = value.place;
      tags[i] = (byte) value.tag;
      bits[i] = value.bits;
      references[i] = value.reference;
    }
    return Allocation.construct(
        guestClass(classes),
        "(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/String;[BI[I[B[J[Ljava/lang/Object;)V",
        owner.classObject(),
        classes.strings().toGuest(name),
        classes.strings().toGuest(descriptor),
        HexFormat.of().parseHex(codeHash),
        instruction,
        places,
        tags,
        bits,
        references);
  }
}
