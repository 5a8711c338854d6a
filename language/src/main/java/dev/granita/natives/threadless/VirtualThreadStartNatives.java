package dev.granita.natives.threadless;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.thread.Threads;

@Natives(value = "java/lang/VirtualThread", threadless = true)
@SuppressWarnings("DoNotCallSuggester")
final class VirtualThreadStartNatives {
  private VirtualThreadStartNatives() {}

  @Native
  static void start(Object thread, Object container) {
    throw Threads.notAllowed();
  }
}
