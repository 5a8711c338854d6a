package dev.granita.link;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.classfile.Kind;
import dev.granita.model.GuestField;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Slot;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Converts between the guest's wrapper objects and values as a call passes them. */
public final class Boxes {
  private record Wrapper(InstanceClass type, GuestMethod valueOf, Slot value) {}

  private final Classes classes;
  private final Map<Kind, Wrapper> wrappers =
      Collections.synchronizedMap(new EnumMap<>(Kind.class));

  Boxes(Classes classes) {
    this.classes = classes;
  }

  /** The guest object for a value of the given kind. A reference stays as it is; void is null. */
  @TruffleBoundary
  public @Nullable Object box(Kind kind, @Nullable Object value) {
    return kind == Kind.REFERENCE
        ? value
        : kind == Kind.VOID ? null : wrapper(kind).valueOf.invoke(value);
  }

  /** The value in a guest wrapper of the given primitive kind. */
  @TruffleBoundary
  public Object unbox(Kind kind, Object box) {
    return Objects.requireNonNull(wrapper(kind).value.get(box));
  }

  /** The primitive kind that an object wraps, or {@code REFERENCE} if it is no wrapper. */
  @TruffleBoundary
  public Kind kindOf(@Nullable Object object) {
    if (object instanceof GuestObject instance && instance.guestClass().loader().isBoot()) {
      GuestField value = instance.guestClass().members().field("value");
      if (value != null
          && value.kind() != Kind.REFERENCE
          && wrapperClass(value.kind()) == instance.guestClass()) {
        return value.kind();
      }
    }
    return Kind.REFERENCE;
  }

  /** The method that boxes a primitive kind. Its class is initialized. */
  public GuestMethod valueOf(Kind kind) {
    wrapperClass(kind).initialize();
    return wrapper(kind).valueOf;
  }

  public InstanceClass wrapperClass(Kind kind) {
    return wrapper(kind).type;
  }

  private Wrapper wrapper(Kind kind) {
    Wrapper known = wrappers.get(kind);
    if (known == null) {
      String name =
          java.lang.invoke.MethodType.methodType(kind.hostClass()).wrap().returnType().getName();
      InstanceClass type = classes.bootClass(name.replace('.', '/'));
      known =
          new Wrapper(
              type,
              type.method("valueOf", "(" + kind.letter() + ")" + type.descriptor()),
              type.slot("value"));
      wrappers.put(kind, known);
    }
    return known;
  }
}
