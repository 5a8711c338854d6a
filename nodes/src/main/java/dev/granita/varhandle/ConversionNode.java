package dev.granita.varhandle;

import dev.granita.base.GuestNode;
import dev.granita.call.CalleeNode;
import dev.granita.call.InvokeLinker;
import dev.granita.classfile.Kind;
import dev.granita.link.Classes;
import dev.granita.link.Widening;
import dev.granita.model.GuestClass;
import dev.granita.model.InstanceClass;
import dev.granita.thread.Carrier;
import org.jspecify.annotations.Nullable;

/** Converts an operand or a result, as {@code MethodHandle.asType} does. */
abstract class ConversionNode extends GuestNode {
  /** Null if no value of the one type converts to the other. */
  static @Nullable ConversionNode create(
      Classes classes, InvokeLinker linker, GuestClass from, GuestClass to) {
    if (to.kind() == Kind.VOID) {
      return new Widen(Kind.VOID, Kind.VOID);
    } else if (from.kind() == Kind.REFERENCE) {
      return to.kind() == Kind.REFERENCE
          ? new CastNode(to)
          : UnboxNode.create(classes.boxes(), from, to.kind());
    } else if (to.kind() != Kind.REFERENCE) {
      return Widening.isAllowed(from.kind(), to.kind()) ? new Widen(from.kind(), to.kind()) : null;
    }
    InstanceClass wrapper = classes.boxes().wrapperClass(from.kind());
    return wrapper.isSubtypeOf(to)
        ? new Box(linker.bind(classes.boxes().valueOf(from.kind())))
        : null;
  }

  boolean accepts(@Nullable Object value) {
    return true;
  }

  /** Converts a value that this node accepts. */
  abstract @Nullable Object convert(Carrier carrier, @Nullable Object value);

  /** For a result, which comes too late to leave the call to the JDK. */
  @Nullable Object convertOrThrow(Carrier carrier, @Nullable Object value) {
    return convert(carrier, value);
  }

  /** Widens a primitive, or drops a result. */
  private static final class Widen extends ConversionNode {
    private final Kind from;
    private final Kind to;

    Widen(Kind from, Kind to) {
      this.from = from;
      this.to = to;
    }

    @Override
    @Nullable Object convert(Carrier carrier, @Nullable Object value) {
      return to == Kind.VOID || value == null ? null : Widening.apply(value, from, to);
    }
  }

  /** Calls the guest's {@code valueOf}, whose caches a program can observe. */
  private static final class Box extends ConversionNode {
    @Child private CalleeNode valueOf;

    Box(CalleeNode valueOf) {
      this.valueOf = valueOf;
    }

    @Override
    @Nullable Object convert(Carrier carrier, @Nullable Object value) {
      return valueOf.call(new @Nullable Object[] {carrier, value});
    }
  }
}
