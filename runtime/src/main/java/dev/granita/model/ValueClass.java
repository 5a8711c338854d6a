package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.classfile.Kind;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What follows from the declaration of a class whose instances have no identity. */
public final class ValueClass {
  private final InstanceClass type;
  private final ValueContext values;
  private final boolean isLooselyConsistent;
  private final List<GuestField> fields;
  private final boolean holdsReferences;
  private final int bits;
  private final Map<ValueSort, ArrayLayout> arrayLayouts = new ConcurrentHashMap<>();
  private @Nullable ValueFields slots;

  private ValueClass(InstanceClass type, boolean isLooselyConsistent) {
    this.type = type;
    this.values = type.loader().linker().values();
    this.isLooselyConsistent = isLooselyConsistent;
    this.fields = type.members().instanceFields();
    boolean hasReference = false;
    long size = 0;
    for (GuestField field : fields) {
      ValueClass nested = field.restriction();
      hasReference |= nested != null ? nested.holdsReferences : field.kind() == Kind.REFERENCE;
      size += nested != null ? nested.bits : field.kind().bytes() * Byte.SIZE;
    }
    this.holdsReferences = hasReference;
    this.bits = (int) Math.min(size, Integer.MAX_VALUE);
  }

  /** Makes a value class of one that no guest has seen yet, and whose fields have their rules. */
  public static void declare(InstanceClass type, boolean isLooselyConsistent) {
    type.valueClass = new ValueClass(type, isLooselyConsistent);
    type.loader().linker().values().noValueClass().invalidate();
  }

  /** Null unless {@code type} is a value class. */
  public static @Nullable ValueClass of(@Nullable GuestClass type) {
    return type instanceof InstanceClass named ? named.valueClass : null;
  }

  /** Null unless {@code object} is a value. */
  public static @Nullable ValueClass ofInstance(@Nullable Object object) {
    return object instanceof GuestObject instance ? instance.guestClass.valueClass : null;
  }

  /** Throws the named exception to the guest if {@code object} is a value. */
  public static void requireIdentity(
      @Nullable Object object, String exceptionClass, String action) {
    ValueClass value = ofInstance(object);
    if (value != null) {
      throw Throw.of(
          exceptionClass,
          "Cannot "
              + action
              + " an instance of value class "
              + value.type
              + ": it has no identity");
    }
  }

  public InstanceClass type() {
    return type;
  }

  /** The instance fields, the inherited ones first. */
  List<GuestField> fields() {
    return fields;
  }

  /** Threads that race here get equal results. */
  public ValueFields slots() {
    ValueFields known = slots;
    if (known == null) {
      slots = known = new ValueFields(this);
    }
    return known;
  }

  /** Whether a field, or one of a null-restricted field's value, is neither primitive nor that. */
  boolean holdsReferences() {
    return holdsReferences;
  }

  /** The size of the fields, with those of null-restricted fields in place. */
  int bits() {
    return bits;
  }

  /** Whether a variable of the given sort may mix the fields of several values. */
  boolean mayTear(ValueSort sort) {
    return isLooselyConsistent && sort == ValueSort.NON_ATOMIC;
  }

  /**
   * Why a variable has only the plain access modes, or null if it also has the ordered and the
   * atomic ones. That depends on declarations alone, and never on the layout.
   */
  public @Nullable String reasonForPlainModes(ValueSort sort) {
    if (holdsReferences) {
      return "value class " + type + " holds references";
    }
    return mayTear(sort)
        ? "value class " + type + " is loosely consistent, and may tear there"
        : null;
  }

  /** How a variable of the given sort holds the fields, or null if it holds a reference. */
  @Nullable FlatLayout flatLayout(ValueSort sort) {
    return values.flattens() ? FlatLayout.of(this, sort) : null;
  }

  /** The layout of the arrays of a sort, or null if they are bare host arrays. */
  @TruffleBoundary
  public @Nullable ArrayLayout arrayLayout(ValueSort asked) {
    ValueSort sort =
        asked == ValueSort.NON_ATOMIC && !isLooselyConsistent ? ValueSort.ATOMIC : asked;
    ArrayLayout known = arrayLayouts.get(sort);
    if (known != null) {
      return known;
    }
    FlatLayout flat = flatLayout(sort);
    if (flat == null && sort == ValueSort.NULLABLE) {
      return null;
    }
    values.noWrappedArray().invalidate();
    ArrayLayout made = new ArrayLayout(this, sort, flat);
    return Objects.requireNonNullElse(arrayLayouts.putIfAbsent(sort, made), made);
  }

  /** The layout whose arrays have the given host class, if there is one. */
  @Nullable ArrayLayout arrayLayout(Class<?> hostClass) {
    for (ArrayLayout layout : arrayLayouts.values()) {
      if (layout.hostClass() == hostClass) {
        return layout;
      }
    }
    return null;
  }
}
