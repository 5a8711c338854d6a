package dev.granita.natives;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.call.Declined;
import dev.granita.call.NativeNode;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.Throw;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

/**
 * The base of the class that is generated for each {@link Natives} class, and the conversions that
 * it needs. A context has one table of each class, and each call site a copy with a native's
 * number.
 */
public abstract class NativeTable extends NativeNode {
  private final Jvm jvm;

  protected NativeTable(Jvm jvm) {
    this.jvm = jvm;
  }

  protected abstract boolean isLeaf(int id);

  @Override
  public final boolean isLeaf() {
    return isLeaf(id());
  }

  /** One letter for the receiver and for each parameter, with {@code L} for every reference. */
  protected static String kindsOf(GuestMethod method) {
    StringBuilder kinds = new StringBuilder(method.isStatic() ? "" : "L");
    String descriptor = method.descriptor();
    for (int at = 1; descriptor.charAt(at) != ')'; at++) {
      char first = descriptor.charAt(at);
      kinds.append(first == '[' ? 'L' : first);
      while (descriptor.charAt(at) == '[') {
        at++;
      }
      if (descriptor.charAt(at) == 'L') {
        at = descriptor.indexOf(';', at);
      }
    }
    return kinds.toString();
  }

  protected static Object declineIfNull(@Nullable Object reference) {
    if (reference == null) {
      throw Declined.CALL;
    }
    return reference;
  }

  protected static Object throwIfNull(@Nullable Object reference) {
    if (reference == null) {
      CompilerDirectives.transferToInterpreter();
      throw Throw.nullPointer();
    }
    return reference;
  }

  @TruffleBoundary
  protected final @Nullable String toHostString(@Nullable Object string) {
    return string == null ? null : jvm.strings().toHost((GuestObject) string);
  }

  @TruffleBoundary
  protected final @Nullable Object toGuestString(@Nullable String string) {
    return string == null ? null : jvm.strings().toGuest(string);
  }

  protected final @Nullable GuestClass toGuestClass(@Nullable Object classObject) {
    return classObject == null ? null : jvm.classes().fromClassObject((GuestObject) classObject);
  }

  protected static @Nullable Object toClassObject(@Nullable GuestClass type) {
    return type == null ? null : type.classObject();
  }
}
