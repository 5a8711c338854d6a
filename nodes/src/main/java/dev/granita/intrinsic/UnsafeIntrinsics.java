package dev.granita.intrinsic;

import dev.granita.call.CalleeNode;
import dev.granita.model.GuestMethod;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

/** The memory accesses of {@code jdk.internal.misc.Unsafe}. */
final class UnsafeIntrinsics {
  private UnsafeIntrinsics() {}

  static @Nullable CalleeNode create(Jvm jvm, GuestMethod method) {
    return null;
  }
}
