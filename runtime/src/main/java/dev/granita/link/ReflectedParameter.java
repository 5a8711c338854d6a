package dev.granita.link;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.classfile.Kind;
import dev.granita.model.GuestClass;
import dev.granita.model.Slot;
import dev.granita.model.Throw;
import org.jspecify.annotations.Nullable;

/** A parameter of a method that core reflection calls, and what it makes of an argument. */
public final class ReflectedParameter {
  private final Classes classes;
  private final GuestClass type;

  /** The host class of the type, or of its wrapper if it is primitive. */
  private final Class<?> expected;

  private final @Nullable Slot wrapped;

  ReflectedParameter(Classes classes, GuestClass type) {
    this.classes = classes;
    this.type = type;
    if (type.kind() == Kind.REFERENCE) {
      expected = type.hostClass();
      wrapped = null;
    } else {
      expected = classes.boxes().wrapperClass(type.kind()).hostClass();
      wrapped = classes.boxes().wrapperClass(type.kind()).slot("value");
    }
  }

  /** Whether the argument needs no more than {@link #unwrap}. */
  public boolean fits(@Nullable Object argument) {
    return argument == null ? wrapped == null : expected.isInstance(argument);
  }

  public @Nullable Object unwrap(@Nullable Object argument) {
    return wrapped == null ? argument : wrapped.get(argument);
  }

  /**
   * Converts an argument that does not fit, or fails as a method handle does. The JDK's accessors
   * turn that into an {@code IllegalArgumentException}.
   */
  @TruffleBoundary
  public Object widen(@Nullable Object argument) {
    if (argument == null) {
      throw Throw.nullPointer();
    }
    Kind kind = classes.boxes().kindOf(argument);
    if (!Widening.isAllowed(kind, type.kind())) {
      throw Throw.of(
          "java/lang/ClassCastException",
          "Cannot cast " + classes.classOf(argument) + " to " + type);
    }
    return Widening.apply(classes.boxes().unbox(kind, argument), kind, type.kind());
  }
}
