package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.granita.classfile.Kind;
import java.lang.reflect.Array;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One sort of flat or null-restricted array of one value class. Such an array is <em>wrapped</em>:
 * it is a host array of one {@link StorageClass} instance. That makes it a host {@code T[]}, so
 * casts and the store checks of a {@code T[][]} stay the host's own, and its host class tells its
 * layout. Whatever reads its length or its elements must come here.
 */
public final class ArrayLayout {
  private final ValueClass type;
  private final ValueSort sort;
  private final @Nullable FlatLayout flat;
  private final StorageClass storage;
  private final Class<?> elementClass;
  private final AllocationMeter meter;
  private final int wordCount;
  private final int referenceCount;
  private final Class<?> wordArrayClass;

  /** Of the array that {@link #base} gives. */
  private final long firstOffset;

  private final int scale;

  ArrayLayout(ValueClass type, ValueSort sort, @Nullable FlatLayout flat) {
    this.type = type;
    this.sort = sort;
    this.flat = flat;
    wordCount = flat == null ? 0 : flat.wordCount;
    referenceCount = flat == null ? 1 : flat.referenceCount;
    wordArrayClass = (flat == null ? Kind.BYTE : flat.wordKind).hostClass().arrayType();
    firstOffset = HostMemory.arrayBaseOffset(flat == null ? Object[].class : wordArrayClass);
    scale = HostMemory.arrayIndexScale(flat == null ? Object[].class : wordArrayClass);
    storage = new StorageClass(type.type(), wordArrayClass);
    elementClass = type.type().hostClass();
    meter = type.type().mirror().meter();
  }

  /** The layout of a new array of any class, or null if that is a bare host array. */
  public static @Nullable ArrayLayout ofNew(@Nullable GuestClass component) {
    ValueClass type = ValueClass.of(component);
    return type == null ? null : type.arrayLayout(ValueSort.NULLABLE);
  }

  /** The layout of the arrays of a host class, or null if they are not wrapped. */
  @TruffleBoundary
  public static @Nullable ArrayLayout of(Class<?> arrayClass) {
    ValueClass type = ValueClass.of(MirrorLoader.guestClassOf(arrayClass.getComponentType()));
    return type == null ? null : type.arrayLayout(arrayClass);
  }

  public ValueClass type() {
    return type;
  }

  public ValueSort sort() {
    return sort;
  }

  /** Null if the array holds references. */
  public @Nullable FlatLayout flatLayout() {
    return flat;
  }

  public Class<?> hostClass() {
    return storage.arrayClass;
  }

  /** An array whose length is not negative. Unless it is nullable, the caller must fill it. */
  @TruffleBoundary
  public Object[] newArray(int length) {
    if ((long) length * Math.max(wordCount, referenceCount) > Integer.MAX_VALUE) {
      throw Throw.of("java/lang/OutOfMemoryError", "Requested array size exceeds VM limit");
    }
    Class<?> wordClass = wordArrayClass.getComponentType();
    long bytes =
        AllocationMeter.arrayBytes(wordClass, length * wordCount)
            + AllocationMeter.arrayBytes(Object.class, length * referenceCount);
    meter.admit(bytes);
    Object[] array =
        storage.wrap(
            length,
            wordCount == 0 ? null : Array.newInstance(wordClass, length * wordCount),
            referenceCount == 0 ? null : new Object[length * referenceCount]);
    meter.record(array, bytes);
    return array;
  }

  /** An array whose length is not negative, with {@code initial} in each element. */
  @TruffleBoundary
  public Object[] newArray(int length, Object initial) {
    Object[] array = newArray(length);
    if (length > 0) {
      set(array, 0, initial);
    }
    for (int done = 1; done < length; done += Math.min(done, length - done)) {
      copy(array, 0, array, done, Math.min(done, length - done));
    }
    HostMemory.fenceFinalFields();
    return array;
  }

  public int length(Object array) {
    return storage.length(array);
  }

  /** Whether an element can hold something. */
  public boolean admits(@Nullable Object value) {
    return value == null
        ? sort == ValueSort.NULLABLE
        : CompilerDirectives.isExact(value, elementClass);
  }

  /** The host array that has an element of one word, or one that is not flat. */
  public Object base(Object array) {
    return flat == null
        ? storage.references(array)
        : CompilerDirectives.castExact(storage.words(array), wordArrayClass);
  }

  /** Where an element starts in its {@link #base}. */
  public long offset(Object array, int index) {
    return firstOffset
        + (long) Objects.checkIndex(index, length(array)) * Math.max(1, wordCount) * scale;
  }

  /** The index must be within bounds. */
  @ExplodeLoop
  public @Nullable Object get(Object array, int index) {
    if (flat == null) {
      return CompilerDirectives.castExact(storage.references(array)[index], elementClass);
    } else if (flat.isOneWord()) {
      return flat.unpack(flat.readWord(base(array), offset(array, index), false));
    }
    long[] words = new long[wordCount];
    @Nullable Object[] references = new Object[referenceCount];
    for (int i = 0; i < wordCount; i++) {
      words[i] = flat.readWord(base(array), offset(array, index) + (long) i * scale, false);
    }
    for (int i = 0; i < referenceCount; i++) {
      references[i] = storage.references(array)[index * referenceCount + i];
    }
    return flat.load(words, references);
  }

  /** The index must be within bounds, and the layout must {@linkplain #admits admit} the value. */
  @ExplodeLoop
  public void set(Object array, int index, @Nullable Object value) {
    if (flat == null) {
      storage.references(array)[index] = value;
    } else if (flat.isOneWord()) {
      flat.writeWord(base(array), offset(array, index), false, flat.pack(value));
    } else {
      long[] words = new long[wordCount];
      @Nullable Object[] references = new Object[referenceCount];
      flat.store(Objects.requireNonNull(value), words, references);
      for (int i = 0; i < wordCount; i++) {
        flat.writeWord(base(array), offset(array, index) + (long) i * scale, false, words[i]);
      }
      for (int i = 0; i < referenceCount; i++) {
        storage.references(array)[index * referenceCount + i] = references[i];
      }
    }
  }

  /** Copies a range that is within two arrays of this layout. The host copies each word whole. */
  void copy(Object source, int from, Object target, int to, int length) {
    if (wordCount > 0) {
      System.arraycopy(
          base(source), from * wordCount, base(target), to * wordCount, length * wordCount);
    }
    if (referenceCount > 0) {
      System.arraycopy(
          storage.references(source),
          from * referenceCount,
          storage.references(target),
          to * referenceCount,
          length * referenceCount);
    }
  }

  /** The guest's exception for a store of null, if the array is null-restricted. */
  @TruffleBoundary
  public GuestException refuseNull() {
    return Throw.of(
        "java/lang/NullPointerException",
        "Cannot store null in a null-restricted array of " + type.type());
  }
}
