package dev.granita.natives.misc;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import java.lang.invoke.VarHandle;

/** The closing of shared arenas. */
@Natives("jdk/internal/misc/ScopedMemoryAccess")
final class ScopedMemoryAccessNatives {
  private ScopedMemoryAccessNatives() {}

  /**
   * HotSpot stops the threads that are inside an access, lest they crash it. Here every access is
   * checked, so one that races with the close at worst throws an {@code InternalError}.
   */
  @Native
  static void closeScope0(Object access, Object session, Object error) {
    VarHandle.fullFence();
  }
}
