package dev.granita.varhandle;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestObject;
import dev.granita.thread.Carrier;
import org.jspecify.annotations.Nullable;

/** Converts one reference type to another. */
final class CastNode extends ConversionNode {
  private final GuestClass type;
  private final Class<?> hostClass;

  CastNode(GuestClass type) {
    this.type = type;
    this.hostClass = type.hostClass();
  }

  @Override
  boolean accepts(@Nullable Object value) {
    return value == null || hostClass.isInstance(value);
  }

  @Override
  @Nullable Object convert(Carrier carrier, @Nullable Object value) {
    return value;
  }

  @Override
  @Nullable Object convertOrThrow(Carrier carrier, @Nullable Object value) {
    if (accepts(value)) {
      return value;
    }
    enterSlowPath();
    return failInJdk(value);
  }

  @TruffleBoundary
  private @Nullable Object failInJdk(@Nullable Object value) {
    GuestObject classObject = type.classObject();
    return classObject
        .guestClass()
        .method("cast", "(Ljava/lang/Object;)Ljava/lang/Object;")
        .invoke(classObject, value);
  }
}
