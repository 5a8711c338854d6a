package dev.granita.intrinsic;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Specialization;
import dev.granita.call.InPlaceCalleeNode;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.PeeredObject;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code Class.isInstance}, which {@code Class.cast} and method handles rest on. */
abstract class IsInstanceNode extends InPlaceCalleeNode {
  IsInstanceNode(GuestMethod method) {
    super(method);
  }

  @Override
  public final Object call(@Nullable Object[] arguments) {
    return execute(Objects.requireNonNull(arguments[1]), arguments[2]) ? 1 : 0;
  }

  abstract boolean execute(Object classObject, @Nullable Object object);

  @Specialization(guards = "classObject == cachedClassObject", limit = "2")
  boolean cached(
      Object classObject,
      @Nullable Object object,
      @Cached("toCache(classObject)") Object cachedClassObject,
      @Cached("hostClassOf(classObject)") Class<?> hostClass) {
    return hostClass.isInstance(object);
  }

  @Specialization(replaces = "cached")
  boolean generic(Object classObject, @Nullable Object object) {
    return hostClassOf(classObject).isInstance(object);
  }

  @TruffleBoundary(allowInlining = true)
  static Class<?> hostClassOf(Object classObject) {
    return ((GuestClass) Objects.requireNonNull(PeeredObject.peerOf(classObject))).hostClass();
  }

  final Object toCache(Object classObject) {
    noteCached(jvm().classes().fromClassObject((GuestObject) classObject));
    return classObject;
  }
}
