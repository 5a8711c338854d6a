package dev.granita.natives.misc;

import com.oracle.truffle.api.nodes.Node;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.trace.Handshake;
import dev.granita.thread.Carrier;
import dev.granita.thread.GuestStack;
import dev.granita.thread.GuestThread;
import dev.granita.thread.StackFrame;
import dev.granita.vm.Jvm;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The closing of shared arenas. */
@Natives("jdk/internal/misc/ScopedMemoryAccess")
final class ScopedMemoryAccessNatives {
  /** An access is no more calls below its {@code @Scoped} method than this. */
  private static final int ACCESS_DEPTH = 10;

  private final Jvm jvm;

  ScopedMemoryAccessNatives(Jvm jvm) {
    this.jvm = jvm;
  }

  /**
   * The session is marked as closed, and its memory is freed next. A thread that has passed the
   * check of the session must finish its access first, or it could write to the next owner's block.
   */
  @Native
  void closeScope0(Carrier current, Object access, Object session, Object error) {
    Set<Thread> unsafe = new HashSet<>();
    for (GuestThread thread : jvm.threads().live()) {
      Thread host = thread.host();
      if (thread != current.platformThread() && host != null) {
        unsafe.add(host);
      }
    }
    while (!unsafe.isEmpty()) {
      Set<Thread> accessing = ConcurrentHashMap.newKeySet();
      Handshake.run(
          jvm.env(),
          current,
          unsafe,
          (carrier, top) -> {
            if (isInAccess(carrier, top)) {
              accessing.add(Thread.currentThread());
            }
          });
      unsafe = accessing;
    }
  }

  private static boolean isInAccess(Carrier carrier, @Nullable Node top) {
    List<StackFrame> newest = new ArrayList<>();
    GuestStack.walk(
        carrier.thread(), top, frame -> newest.add(frame) && newest.size() < ACCESS_DEPTH);
    return newest.stream().anyMatch(frame -> frame.method().isScopedAccess());
  }
}
