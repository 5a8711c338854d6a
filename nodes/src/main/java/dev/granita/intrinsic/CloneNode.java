package dev.granita.intrinsic;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Specialization;
import dev.granita.call.InPlaceCalleeNode;
import dev.granita.model.Allocation;
import dev.granita.model.AllocationMeter;
import dev.granita.model.Finalization;
import dev.granita.model.GuestException;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.Throw;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code Object.clone}. With the class known, Graal copies in line. */
abstract class CloneNode extends InPlaceCalleeNode {
  private final AllocationMeter meter;

  CloneNode(GuestMethod method) {
    super(method);
    meter = method.owner().loader().linker().allocationMeter();
  }

  @Override
  public final Object call(@Nullable Object[] arguments) {
    Object original = Objects.requireNonNull(arguments[1]);
    if (!(original instanceof Cloneable)) {
      enterSlowPath();
      throw notCloneable((GuestObject) original);
    }
    return execute(original);
  }

  abstract Object execute(Object original);

  @Specialization(
      guards = {"original.getClass() == hostClass", "!hasFinalizer"},
      limit = "2")
  Object cached(
      Object original,
      @Cached("classToCache(original)") Class<?> hostClass,
      @Cached("hasFinalizer(original)") boolean hasFinalizer) {
    return Allocation.copy(meter, CompilerDirectives.castExact(original, hostClass));
  }

  @Specialization(replaces = "cached")
  @TruffleBoundary
  Object generic(Object original) {
    Object copy = Allocation.copy(meter, original);
    if (hasFinalizer(copy)) {
      Finalization.register((GuestObject) copy);
    }
    return copy;
  }

  static boolean hasFinalizer(Object object) {
    return Finalization.appliesToInstance(object);
  }

  @TruffleBoundary
  private static GuestException notCloneable(GuestObject original) {
    return Throw.of("java/lang/CloneNotSupportedException", original.guestClass().javaName());
  }
}
