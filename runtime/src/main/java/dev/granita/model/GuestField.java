package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.classfile.Kind;
import java.lang.classfile.ClassFile;
import java.lang.classfile.FieldModel;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A static or instance field. */
public final class GuestField extends GuestMember {
  /** Boot packages whose final fields never change once they are set. */
  private static final Set<String> TRUSTED_PACKAGES =
      Set.of("java/lang", "java/lang/invoke", "sun/invoke", "jdk/internal/foreign");

  private final FieldModel model;
  private final Kind kind;
  private final int layoutIndex;
  private volatile @Nullable Slot staticSlot;
  private boolean isNullRestricted;

  GuestField(InstanceClass owner, FieldModel model, int index, int layoutIndex) {
    super(owner, model.fieldName(), model.fieldType(), model.flags().flagsMask(), index);
    this.model = model;
    this.kind = Kind.of(model.fieldType().charAt(0));
    this.layoutIndex = layoutIndex;
  }

  @Override
  public FieldModel model() {
    return model;
  }

  public Kind kind() {
    return kind;
  }

  /** The field's type, loaded by the owner's loader. */
  public GuestClass type() {
    return owner().constants().typeOf(descriptor());
  }

  /** An instance field's position among all those of an instance, the inherited ones first. */
  public int layoutIndex() {
    return layoutIndex;
  }

  public boolean isVolatile() {
    return (accessFlags() & ClassFile.ACC_VOLATILE) != 0;
  }

  /** Comes while the owner is defined. */
  public void markNullRestricted() {
    isNullRestricted = true;
  }

  public boolean isNullRestricted() {
    return isNullRestricted;
  }

  /** The type of a null-restricted field, which this may load. Null for any other field. */
  public @Nullable ValueClass restriction() {
    return isNullRestricted ? ValueClass.of(type()) : null;
  }

  /** Whether the first value other than the default is the last one. */
  public boolean isStable() {
    return hasVmAnnotation("Ljdk/internal/vm/annotation/Stable;");
  }

  /** Whether this is a final field that not even reflection may write. */
  public boolean isTrustedFinal() {
    return isFinal()
        && (isStatic() || owner().isHidden() || owner().isRecord() || owner().valueClass != null);
  }

  /** Whether compiled code may take this field's value for a constant, once it is set. */
  public boolean isFoldable() {
    if (isStatic()) {
      // System.setIn, setOut and setErr write static finals.
      boolean isStream =
          owner().isBootClass("java/lang/System") && descriptor().endsWith("Stream;");
      return isFinal() && !isStream;
    }
    if (owner().isBootClass("java/lang/invoke/CallSite")) {
      // The VM writes the final target of a mutable call site.
      return false;
    }
    return isTrustedFinal()
        || (isFinal()
            && owner().loader().isBoot()
            && TRUSTED_PACKAGES.contains(owner().packageName()));
  }

  public Slot slot() {
    Slot known = staticSlot;
    return known != null ? known : isStatic() ? makeStaticSlot() : owner().mirror().slotOf(this);
  }

  @TruffleBoundary
  private Slot makeStaticSlot() {
    Slot made = isNullRestricted ? ValueSlot.over(new Slot(this), this, null) : new Slot(this);
    StoredClass stored = owner().stored();
    if (stored != null) {
      stored.restoreStatic(this, made);
    }
    synchronized (this) {
      Slot raced = staticSlot;
      if (raced != null) {
        return raced;
      }
      staticSlot = made;
      return made;
    }
  }
}
