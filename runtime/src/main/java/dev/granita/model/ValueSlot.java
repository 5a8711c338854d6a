package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The slot of a field that is flat, or null-restricted, or both. An instance that no constructor
 * has run on has the value of all zeros there, flat or not.
 */
public final class ValueSlot extends Slot {
  private final GuestField field;
  private final ValueClass type;
  private final @Nullable FlatField flat;
  private final boolean isVolatile;

  private ValueSlot(Slot place, GuestField field, ValueClass type, @Nullable FlatField flat) {
    super(field, place);
    this.field = field;
    this.type = type;
    this.flat = flat;
    this.isVolatile = field.isVolatile();
  }

  /** Takes the place of an ordinary slot. */
  static Slot over(Slot place, GuestField field, @Nullable FlatField flat) {
    ValueClass type = flat != null ? flat.layout().type() : field.restriction();
    return new ValueSlot(place, field, Objects.requireNonNull(type), flat);
  }

  public ValueClass type() {
    return type;
  }

  /** Null if the field holds a reference. */
  public @Nullable FlatLayout flatLayout() {
    return flat == null ? null : flat.layout();
  }

  @Override
  public @Nullable Object getObject(@Nullable Object holder) {
    if (flat == null) {
      Object value = super.getObject(holder);
      return value != null ? value : fill(holder);
    } else if (flat.layout().isOneWord()) {
      return flat.layout().unpack(flat.layout().readWord(base(holder), offset(), isVolatile));
    }
    return load(flat.layout(), flat.offsets(), base(holder));
  }

  @Override
  public void setObject(@Nullable Object holder, @Nullable Object value) {
    if (value == null && isNullRestricted()) {
      CompilerDirectives.transferToInterpreter();
      throw refuseNull();
    } else if (flat == null) {
      super.setObject(holder, value);
    } else if (flat.layout().isOneWord()) {
      flat.layout().writeWord(base(holder), offset(), isVolatile, flat.layout().pack(value));
    } else {
      store(flat.layout(), flat.offsets(), base(holder), Objects.requireNonNull(value));
    }
  }

  @TruffleBoundary
  public GuestException refuseNull() {
    return Throw.of(
        "java/lang/NullPointerException", "Cannot store null in null-restricted field " + field);
  }

  private Object fill(@Nullable Object holder) {
    CompilerDirectives.transferToInterpreter();
    if (field.isStatic()) {
      throw Throw.of(
          "java/lang/IllegalStateException",
          "Null-restricted field " + field + " is read before it is assigned");
    }
    HostMemory.compareAndSetObject(
        base(holder), offset(), null, Allocation.newInstance(type.type()));
    return Objects.requireNonNull(super.getObject(holder));
  }

  @ExplodeLoop
  private static Object load(FlatLayout layout, int[] offsets, Object base) {
    long[] words = new long[layout.wordCount];
    @Nullable Object[] references = new Object[layout.referenceCount];
    for (int i = 0; i < layout.wordCount; i++) {
      words[i] = layout.readWord(base, offsets[i], false);
    }
    for (int i = 0; i < layout.referenceCount; i++) {
      references[i] = HostMemory.getObject(base, offsets[layout.wordCount + i], false);
    }
    return layout.load(words, references);
  }

  @ExplodeLoop
  private static void store(FlatLayout layout, int[] offsets, Object base, Object value) {
    long[] words = new long[layout.wordCount];
    @Nullable Object[] references = new Object[layout.referenceCount];
    layout.store(value, words, references);
    for (int i = 0; i < layout.wordCount; i++) {
      layout.writeWord(base, offsets[i], false, words[i]);
    }
    for (int i = 0; i < layout.referenceCount; i++) {
      HostMemory.putObject(base, offsets[layout.wordCount + i], false, references[i]);
    }
  }
}
