package dev.granita.natives.io;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;

/** {@code System.getenv} initializes this class too. */
@Natives("java/lang/ProcessImpl")
final class ProcessImplNatives {
  private ProcessImplNatives() {}

  /** The C code prepares for {@code fork}: it parses {@code PATH} and sets up {@code SIGCHLD}. */
  @Native(leaf = true)
  static void init() {}
}
