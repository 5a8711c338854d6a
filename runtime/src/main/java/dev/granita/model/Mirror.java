package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import org.jspecify.annotations.Nullable;

/** The host classes that stand for one guest class, and the slots of its instance fields. */
public final class Mirror {
  private static final int FIRST_OFFSET = 8;

  /** Fewer than it takes to reach the compiler's last tier. */
  private static final int ALLOCATIONS_BEFORE_MAKER = 500;

  private final InstanceClass guestClass;
  private final Class<?> type;
  private final Class<?> instanceType;
  private final int[] offsets;
  private final @Nullable Slot[] slots;

  /** For a flat field, {@link #offsets} has only the first of its host fields. */
  private final @Nullable FlatField @Nullable [] flatFields;

  private final int lockWordOffset;
  private final int finalizerOffset;
  private @Nullable Variables variables;
  private final AllocationMeter meter;
  private final int lastOffset;
  @CompilationFinal private @Nullable Maker maker;
  private int allocations;

  /** The mirror of an interface that is the host's own. */
  Mirror(InstanceClass guestClass, Class<?> type) {
    this(guestClass, type, type, new int[0], null, 0, 0);
  }

  Mirror(
      InstanceClass guestClass,
      Class<?> type,
      Class<?> instanceType,
      int[] offsets,
      @Nullable FlatField @Nullable [] flatFields,
      int lockWordOffset,
      int finalizerOffset) {
    this.guestClass = guestClass;
    this.type = type;
    this.instanceType = instanceType;
    this.offsets = offsets;
    this.flatFields = flatFields;
    this.slots = new Slot[offsets.length];
    this.lockWordOffset = lockWordOffset;
    this.finalizerOffset = finalizerOffset;
    this.meter = guestClass.loader().linker().allocationMeter();
    InstanceClass superclass = guestClass.superclass();
    int last =
        superclass == null || guestClass.isInterface()
            ? FIRST_OFFSET
            : superclass.mirror().lastOffset;
    for (int index = 0; index < offsets.length; index++) {
      FlatField flat = flatFieldAt(index);
      last = Math.max(last, flat == null ? offsets[index] : flat.lastOffset());
    }
    this.lastOffset = Math.max(last, Math.max(lockWordOffset, finalizerOffset));
  }

  /** A blank direct instance. */
  GuestObject allocate() {
    Maker known = maker;
    if (known == null) {
      if (CompilerDirectives.hasNextTier() && ++allocations > ALLOCATIONS_BEFORE_MAKER) {
        defineMaker();
      }
    } else if (CompilerDirectives.inCompiledCode()
        && CompilerDirectives.isPartialEvaluationConstant(known)) {
      return known.make();
    }
    return (GuestObject) HostMemory.allocate(instanceType);
  }

  /** Code that was compiled before this is still right, so nothing is invalidated. */
  @TruffleBoundary
  private synchronized void defineMaker() {
    if (maker == null) {
      maker = Maker.of(instanceType);
    }
  }

  AllocationMeter meter() {
    return meter;
  }

  /** About what the host takes for a direct instance. */
  public long instanceBytes() {
    return AllocationMeter.aligned(lastOffset + 1);
  }

  public InstanceClass guestClass() {
    return guestClass;
  }

  /** The host class for casts, type tests and arrays. */
  public Class<?> type() {
    return type;
  }

  /** The host class of direct instances. Only for {@code Object} does it differ from the type. */
  public Class<?> instanceType() {
    return instanceType;
  }

  /** Where a direct instance has its lock word, or 0 if it has none. */
  int lockWordOffset() {
    return lockWordOffset;
  }

  /** Where an instance has its {@link Finalization#FIELD}, or 0 if the class has no finalizer. */
  int finalizerOffset() {
    return finalizerOffset;
  }

  public Variables variables() {
    Variables known = variables;
    if (known == null) {
      variables = known = Variables.of(guestClass, offsets);
    }
    return known;
  }

  /** Threads that race here get equal slots. */
  Slot slotOf(GuestField field) {
    Slot known = slots[field.index()];
    if (known == null) {
      known = new Slot(field, instanceType, offsets[field.index()]);
      FlatField flat = flatFieldAt(field.index());
      if (flat != null || field.isNullRestricted()) {
        known = ValueSlot.over(known, field, flat);
      }
      slots[field.index()] = known;
    }
    return known;
  }

  private @Nullable FlatField flatFieldAt(int index) {
    return flatFields == null ? null : flatFields[index];
  }
}
