package dev.granita.model;

import dev.granita.classfile.Kind;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where a field's value is kept. Every access casts the holder to the declaring mirror, so not even
 * unverified code can touch other host memory; in compiled code the cast usually folds. A static
 * field ignores the holder.
 */
public sealed class Slot permits ValueSlot {
  private final Class<?> mirror;
  private final @Nullable StaticCell cell;
  private final long offset;
  private final Kind kind;
  private final boolean isVolatile;
  private final boolean isNullRestricted;

  /** What the host declares a reference as, unless that is {@code Object}. Stores check it. */
  private final @Nullable Class<?> valueType;

  /** The slot of an instance field. */
  Slot(GuestField field, Class<?> mirror, long offset) {
    this(field, mirror, null, offset);
  }

  /** The slot of a static field. */
  Slot(GuestField field) {
    this(field, StaticCell.class, new StaticCell(), StaticCell.offsetOf(field.kind()));
  }

  private Slot(GuestField field, Class<?> mirror, @Nullable StaticCell cell, long offset) {
    this.mirror = mirror;
    this.cell = cell;
    this.offset = offset;
    this.kind = field.kind();
    this.isVolatile = field.isVolatile();
    this.isNullRestricted = field.isNullRestricted();
    FieldType exact = FieldType.of(field);
    this.valueType = exact == null ? null : exact.hostClassIn(mirror);
  }

  /** The same place as that of another slot. */
  Slot(GuestField field, Slot place) {
    this(field, place.mirror, place.cell, place.offset);
  }

  public boolean isNullRestricted() {
    return isNullRestricted;
  }

  public Kind kind() {
    return kind;
  }

  /** Whether {@code holder} has this instance field. */
  public boolean isIn(@Nullable Object holder) {
    return mirror.isInstance(holder);
  }

  /** Whether the host lets this field hold a value. Verified code never offers any other. */
  public boolean admits(@Nullable Object value) {
    return valueType == null || value == null || valueType.isInstance(value);
  }

  /** The host object that has the value at {@link #offset}. */
  public Object base(@Nullable Object holder) {
    return cell != null ? cell : mirror.cast(Objects.requireNonNull(holder));
  }

  public long offset() {
    return offset;
  }

  /** Reads an int or a smaller integer. */
  public int getInt(@Nullable Object holder) {
    return HostMemory.getInt(kind, base(holder), offset, isVolatile);
  }

  public void setInt(@Nullable Object holder, int value) {
    HostMemory.putInt(kind, base(holder), offset, isVolatile, value);
  }

  public boolean getBoolean(@Nullable Object holder) {
    return getInt(holder) != 0;
  }

  public void setBoolean(@Nullable Object holder, boolean value) {
    setInt(holder, value ? 1 : 0);
  }

  public long getLong(@Nullable Object holder) {
    return HostMemory.getLong(base(holder), offset, isVolatile);
  }

  public void setLong(@Nullable Object holder, long value) {
    HostMemory.putLong(base(holder), offset, isVolatile, value);
  }

  public float getFloat(@Nullable Object holder) {
    return HostMemory.getFloat(base(holder), offset, isVolatile);
  }

  public void setFloat(@Nullable Object holder, float value) {
    HostMemory.putFloat(base(holder), offset, isVolatile, value);
  }

  public double getDouble(@Nullable Object holder) {
    return HostMemory.getDouble(base(holder), offset, isVolatile);
  }

  public void setDouble(@Nullable Object holder, double value) {
    HostMemory.putDouble(base(holder), offset, isVolatile, value);
  }

  /** The bits of a primitive, of which only as many count as its kind has. */
  long getBits(Object holder) {
    if (kind == Kind.FLOAT) {
      return Float.floatToRawIntBits(getFloat(holder));
    } else if (kind == Kind.DOUBLE) {
      return Double.doubleToRawLongBits(getDouble(holder));
    }
    return kind == Kind.LONG ? getLong(holder) : getInt(holder);
  }

  void setBits(Object holder, long bits) {
    if (kind == Kind.FLOAT) {
      setFloat(holder, Float.intBitsToFloat((int) bits));
    } else if (kind == Kind.DOUBLE) {
      setDouble(holder, Double.longBitsToDouble(bits));
    } else if (kind == Kind.LONG) {
      setLong(holder, bits);
    } else {
      setInt(holder, (int) bits);
    }
  }

  public @Nullable Object getObject(@Nullable Object holder) {
    return HostMemory.getObject(base(holder), offset, isVolatile);
  }

  public void setObject(@Nullable Object holder, @Nullable Object value) {
    HostMemory.putObject(
        base(holder), offset, isVolatile, valueType == null ? value : valueType.cast(value));
  }

  /** Reads a reference that the JDK never leaves null. */
  public Object getNonNull(@Nullable Object holder) {
    return Objects.requireNonNull(getObject(holder));
  }

  /** Reads a value of any kind, boxed as in a call. */
  public @Nullable Object get(@Nullable Object holder) {
    return switch (kind) {
      case REFERENCE -> getObject(holder);
      case LONG -> (Object) getLong(holder);
      case FLOAT -> (Object) getFloat(holder);
      case DOUBLE -> (Object) getDouble(holder);
      default -> (Object) getInt(holder);
    };
  }

  /** Writes a value of any kind, boxed as in a call. */
  public void set(@Nullable Object holder, @Nullable Object value) {
    switch (kind) {
      case REFERENCE -> setObject(holder, value);
      case LONG -> setLong(holder, (Long) Objects.requireNonNull(value));
      case FLOAT -> setFloat(holder, (Float) Objects.requireNonNull(value));
      case DOUBLE -> setDouble(holder, (Double) Objects.requireNonNull(value));
      default -> setInt(holder, (Integer) Objects.requireNonNull(value));
    }
  }
}
