package dev.granita.natives.management;

import dev.granita.model.Slot;
import dev.granita.thread.Carrier;
import dev.granita.thread.GuestThread;
import dev.granita.thread.Threads;
import dev.granita.vm.Jvm;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the live platform threads of a context by their guest identifiers. */
final class ThreadIds {
  private final Threads threads;
  private final Slot id;

  ThreadIds(Jvm jvm) {
    threads = jvm.threads();
    id = jvm.classes().bootClass("java/lang/Thread").slot("tid");
  }

  /** The oldest first. */
  List<GuestThread> all() {
    return threads.live().stream()
        .sorted(Comparator.comparingLong(thread -> id.getLong(thread.object())))
        .toList();
  }

  /** Null stands for an identifier that no such thread has. 0 names the current thread. */
  List<@Nullable GuestThread> find(long... ids) {
    Map<Long, GuestThread> byId = new HashMap<>();
    for (GuestThread thread : threads.live()) {
      byId.put(id.getLong(thread.object()), thread);
    }
    byId.put(0L, Carrier.current().platformThread());
    List<@Nullable GuestThread> found = new ArrayList<>();
    for (long each : ids) {
      found.add(byId.get(each));
    }
    return found;
  }
}
