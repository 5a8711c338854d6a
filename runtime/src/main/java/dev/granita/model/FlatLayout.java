package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import dev.granita.classfile.Kind;
import org.jspecify.annotations.Nullable;

/**
 * How a field or an array element holds a value's fields in place: as some primitive words of one
 * size, and some references. A layout that must not tear has just one of them, and zero stands for
 * null. When the layout is a constant, escape analysis removes the value and the arrays that carry
 * its parts.
 */
public final class FlatLayout {
  private static final int MARKER_BITS = Byte.SIZE;

  /** Every access copies the whole value, in unrolled code. */
  private static final int MOST_BITS = 512 * Byte.SIZE;

  private static final Object[] NO_REFERENCES = {};

  final Kind wordKind;
  final int wordCount;
  final int referenceCount;
  private final ValueClass type;
  private final Mirror mirror;

  /** The bit that is set in any value but null, or 0 if there is no null. */
  private final long marker;

  @CompilationFinal(dimensions = 1)
  private final FlatPart[] parts;

  private FlatLayout(ValueClass type, int leastWordBits, long marker) {
    this.wordKind = kindFor(leastWordBits);
    this.type = type;
    this.mirror = type.type().mirror();
    this.marker = marker;
    FlatPlanner planner = new FlatPlanner(Byte.SIZE * wordKind.bytes());
    this.parts = planner.place(type);
    this.wordCount = planner.wordCount();
    this.referenceCount = planner.referenceCount();
  }

  /** Null if the rules do not let a variable of this sort be flat. */
  static @Nullable FlatLayout of(ValueClass type, ValueSort sort) {
    int markerBits = sort == ValueSort.NULLABLE ? MARKER_BITS : 0;
    if (FlatPlanner.fitsOneWord(type, markerBits)) {
      return new FlatLayout(
          type, type.bits() + markerBits, markerBits == 0 ? 0 : 1L << type.bits());
    } else if (sort == ValueSort.NULLABLE || type.bits() > MOST_BITS) {
      return null;
    }
    FlatLayout layout = new FlatLayout(type, FlatPlanner.widestPart(type), 0);
    boolean isOneReference =
        type.holdsReferences() && layout.wordCount + layout.referenceCount == 1;
    return type.mayTear(sort) || isOneReference ? layout : null;
  }

  private static Kind kindFor(int bits) {
    if (bits <= Short.SIZE) {
      return bits <= Byte.SIZE ? Kind.BYTE : Kind.SHORT;
    }
    return bits <= Integer.SIZE ? Kind.INT : Kind.LONG;
  }

  ValueClass type() {
    return type;
  }

  public Kind wordKind() {
    return wordKind;
  }

  /** Whether the whole value is one word, which {@link #pack} gives. */
  boolean isOneWord() {
    return wordCount == 1 && referenceCount == 0;
  }

  /** Whether a variable of this layout can hold something. */
  public boolean admits(@Nullable Object value) {
    return value == null ? marker != 0 : CompilerDirectives.isExact(value, mirror.type());
  }

  public long pack(@Nullable Object value) {
    if (value == null) {
      return 0;
    }
    long[] words = {marker};
    store(value, words, NO_REFERENCES);
    return words[0];
  }

  public @Nullable Object unpack(long word) {
    return marker != 0 && word == 0 ? null : load(new long[] {word}, NO_REFERENCES);
  }

  Object load(long[] words, @Nullable Object[] references) {
    return FlatPart.loadAll(mirror, parts, words, references);
  }

  void store(Object value, long[] words, @Nullable Object[] references) {
    FlatPart.storeAll(parts, CompilerDirectives.castExact(value, mirror.type()), words, references);
  }

  long readWord(Object base, long offset, boolean ordered) {
    return wordKind == Kind.LONG
        ? HostMemory.getLong(base, offset, ordered)
        : HostMemory.getInt(wordKind, base, offset, ordered);
  }

  void writeWord(Object base, long offset, boolean ordered, long word) {
    if (wordKind == Kind.LONG) {
      HostMemory.putLong(base, offset, ordered, word);
    } else {
      HostMemory.putInt(wordKind, base, offset, ordered, (int) word);
    }
  }
}
