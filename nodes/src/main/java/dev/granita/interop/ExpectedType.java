package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import dev.granita.classfile.Kind;
import dev.granita.classfile.Signature;
import dev.granita.link.Classes;
import dev.granita.link.Widening;
import dev.granita.model.ArrayClass;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestException;
import dev.granita.model.InstanceClass;
import dev.granita.model.Throw;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The type of a parameter, a field or an element, and the one conversion of interop values to it.
 * Where it is a constant, the common conversions compile to a type test.
 */
final class ExpectedType {
  /** What {@link #convert} gives for a value that does not fit. */
  static final Object MISFIT = new Object();

  final Border border;
  final GuestClass type;
  final Kind kind;

  /** The arguments of a generic type, which say what a foreign list or function has to give. */
  final List<ExpectedType> arguments;

  private final Class<?> hostClass;
  private final boolean takesString;

  /** The primitive kinds whose wrappers are of this type, as a set of bits that can fold. */
  private final int boxedKinds;

  /** The kind that this type wraps, or {@code REFERENCE}. */
  private final Kind wrapped;

  private @Nullable List<Form> forms;
  private volatile @Nullable ProxyClass proxyClass;

  ExpectedType(Border border, GuestClass type, List<ExpectedType> arguments) {
    this.border = border;
    this.type = type;
    this.kind = type.kind();
    this.arguments = arguments;
    this.hostClass = type.hostClass();
    Classes classes = border.jvm.classes();
    takesString = classes.bootClass("java/lang/String").isSubtypeOf(type);
    int bits = 0;
    Kind same = Kind.REFERENCE;
    for (Kind each : Kind.values()) {
      if (each != Kind.REFERENCE && each != Kind.VOID) {
        InstanceClass wrapper = classes.boxes().wrapperClass(each);
        bits |= wrapper.isSubtypeOf(type) ? bitOf(each) : 0;
        same = wrapper == type ? each : same;
      }
    }
    boxedKinds = bits;
    wrapped = same;
  }

  /** A type argument. A raw type has {@code Object} for each. */
  ExpectedType argument(int index) {
    return index < arguments.size() ? arguments.get(index) : border.anyObject();
  }

  private boolean takesBoxOf(Kind given) {
    return (boxedKinds & bitOf(given)) != 0;
  }

  private static int bitOf(Kind kind) {
    return 1 << (kind.letter() - 'A');
  }

  @TruffleBoundary
  Fit fit(Object given) {
    Object value = Scalars.plain(given);
    Kind actual = Scalars.kindOf(value);
    if (kind != Kind.REFERENCE) {
      if (Scalars.exactly(kind, value) == null) {
        return Fit.NONE;
      }
      return Widening.isAllowed(actual, kind) ? Fit.STRICT : Fit.LOSSLESS;
    } else if (value == NullValue.INSTANCE || (value instanceof String && takesString)) {
      return Fit.STRICT;
    } else if (takesBoxOf(actual)) {
      return Fit.BOXED;
    }
    GuestValue own = border.own(value);
    if (own != null && hostClass.isInstance(own.object())) {
      return Fit.STRICT;
    } else if (Scalars.exactly(wrapped, value) != null || (actual == Kind.CHAR && takesString)) {
      return Fit.LOSSLESS;
    }
    return own != null ? Fit.NONE : Adapter.fit(this, value);
  }

  /** The guest value, boxed as in a call, or {@link #MISFIT}. The thread is in the guest. */
  @Nullable Object convert(Object value) {
    Kind actual = Scalars.kindOf(value);
    if (kind != Kind.REFERENCE) {
      if (actual == kind) {
        return Scalars.asInCall(value);
      } else if (value instanceof Integer number && kind.isWide()) {
        return Widening.apply(number, Kind.INT, kind);
      }
    } else if (value instanceof GuestValue guest) {
      if (guest.border == border && hostClass.isInstance(guest.object())) {
        return guest.object();
      }
    } else if (value instanceof String text && takesString) {
      return border.jvm.strings().toGuest(text);
    } else if (takesBoxOf(actual)) {
      return border.boxes.box(actual, Scalars.asInCall(value));
    }
    return convertOther(value);
  }

  @TruffleBoundary
  private @Nullable Object convertOther(Object given) {
    Object value = Scalars.plain(given);
    GuestValue own = border.own(value);
    if (kind != Kind.REFERENCE) {
      return Objects.requireNonNullElse(Scalars.exactly(kind, value), MISFIT);
    } else if (value == NullValue.INSTANCE) {
      return null;
    } else if (own != null && hostClass.isInstance(own.object())) {
      return own.object();
    } else if (takesBoxOf(Scalars.kindOf(value)) || (value instanceof String && takesString)) {
      return convert(value);
    } else if (wrapped != Kind.REFERENCE) {
      Object content = Scalars.exactly(wrapped, value);
      return content == null ? MISFIT : border.boxes.box(wrapped, content);
    } else if (value instanceof Character && takesString) {
      return convert(value.toString());
    }
    return own != null ? MISFIT : Adapter.adapt(this, value);
  }

  /** The forms of foreign values that are of this type. */
  List<Form> forms() {
    List<Form> known = forms;
    if (known == null) {
      forms = known = Form.subtypesOf(border.jvm.classes(), type);
    }
    return known;
  }

  /** As {@link #convert}, for what foreign code gave: a misfit is the guest's to catch. */
  @Nullable Object cast(Object value) {
    Object converted = convert(value);
    if (converted == MISFIT) {
      throw failCast(value);
    }
    return converted;
  }

  @TruffleBoundary
  private GuestException failCast(Object value) {
    return Throw.of("java/lang/ClassCastException", refusal(value));
  }

  /** What implements this type for foreign values, if it is an interface that allows that. */
  @Nullable ProxyClass proxyClass() {
    if (proxyClass == null && ProxyClass.isPossibleFor(type)) {
      proxyClass = new ProxyClass(this, (InstanceClass) type);
    }
    return proxyClass;
  }

  /** As {@link #convert}, on any thread. */
  @TruffleBoundary
  @Nullable Object toGuest(Object value) throws UnsupportedTypeException {
    Object converted = border.enter(() -> convert(value));
    if (converted == MISFIT) {
      throw UnsupportedTypeException.create(new Object[] {value}, refusal(value));
    }
    return converted;
  }

  @TruffleBoundary
  String refusal(Object value) {
    String shown = value instanceof Number ? " " + value : "";
    return "cannot convert " + Adapter.describeMisfit(border, value) + shown + " to " + this;
  }

  /** Whether javac would prefer this type to {@code other}, or find them the same. */
  boolean isAsSpecificAs(ExpectedType other) {
    return isAsSpecific(type, other.type);
  }

  private static boolean isAsSpecific(GuestClass one, GuestClass other) {
    if (one instanceof ArrayClass array && other instanceof ArrayClass otherArray) {
      return isAsSpecific(array.component(), otherArray.component());
    } else if (one.kind() == Kind.REFERENCE) {
      return one.isSubtypeOf(other);
    }
    // A number is rather a number than a character.
    return other.kind() == Kind.REFERENCE
        || (other.kind() == Kind.CHAR && one.kind() != Kind.INT && one.kind().bytes() <= 2)
        || Widening.isAllowed(one.kind(), other.kind());
  }

  @Override
  public String toString() {
    return Signature.sourceName(type.descriptor());
  }
}
