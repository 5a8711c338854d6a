package dev.granita.natives.invoke;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import org.jspecify.annotations.Nullable;

/**
 * Drops the counters that {@code guardWithTest} keeps for HotSpot. Nodes have their own profiles.
 */
@Natives("java/lang/invoke/MethodHandleImpl")
final class MethodHandleImplNatives {
  private MethodHandleImplNatives() {}

  @Native(leaf = true)
  static @Nullable Object profile(@Nullable Object target) {
    return target;
  }

  @Native(leaf = true)
  static boolean profileBoolean(boolean result, int @Nullable [] counters) {
    return result;
  }
}
