package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import org.jspecify.annotations.Nullable;

/** Where a {@link FlatLayout} keeps one field of a value. */
abstract sealed class FlatPart {
  final Slot slot;

  private FlatPart(GuestField field) {
    slot = field.slot();
  }

  /** Sets this field of a new value. */
  abstract void load(Object value, long[] words, @Nullable Object[] references);

  /** Adds this field of a value to words that start as zeros. */
  abstract void store(Object value, long[] words, @Nullable Object[] references);

  @ExplodeLoop
  static Object loadAll(
      Mirror mirror, FlatPart[] parts, long[] words, @Nullable Object[] references) {
    Object value = Allocation.newInstance(mirror);
    for (FlatPart part : parts) {
      part.load(value, words, references);
    }
    HostMemory.fenceFinalFields();
    return value;
  }

  @ExplodeLoop
  static void storeAll(
      FlatPart[] parts, Object value, long[] words, @Nullable Object[] references) {
    for (FlatPart part : parts) {
      part.store(value, words, references);
    }
  }

  /** Some bits of one word. */
  static final class Primitive extends FlatPart {
    private final int word;
    private final int shift;
    private final long mask;

    Primitive(GuestField field, int word, int shift) {
      super(field);
      this.word = word;
      this.shift = shift;
      this.mask = -1L >>> (Long.SIZE - Byte.SIZE * field.kind().bytes());
    }

    @Override
    void load(Object value, long[] words, @Nullable Object[] references) {
      slot.setBits(value, words[word] >> shift);
    }

    @Override
    void store(Object value, long[] words, @Nullable Object[] references) {
      words[word] |= (slot.getBits(value) & mask) << shift;
    }
  }

  /** One of the references. */
  static final class Reference extends FlatPart {
    private final int index;

    Reference(GuestField field, int index) {
      super(field);
      this.index = index;
    }

    @Override
    void load(Object value, long[] words, @Nullable Object[] references) {
      // The field starts as null, and may refuse a store of it.
      if (references[index] != null) {
        slot.setObject(value, references[index]);
      }
    }

    @Override
    void store(Object value, long[] words, @Nullable Object[] references) {
      references[index] = slot.getObject(value);
    }
  }

  /** The parts of the value of a null-restricted field. */
  static final class Nested extends FlatPart {
    private final Mirror mirror;

    @CompilationFinal(dimensions = 1)
    private final FlatPart[] parts;

    Nested(GuestField field, ValueClass type, FlatPart[] parts) {
      super(field);
      this.mirror = type.type().mirror();
      this.parts = parts;
    }

    @Override
    void load(Object value, long[] words, @Nullable Object[] references) {
      slot.setObject(value, loadAll(mirror, parts, words, references));
    }

    @Override
    void store(Object value, long[] words, @Nullable Object[] references) {
      storeAll(parts, slot.getNonNull(value), words, references);
    }
  }
}
