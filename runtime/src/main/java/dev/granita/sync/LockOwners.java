package dev.granita.sync;

import dev.granita.thread.GuestThread;
import java.lang.invoke.VarHandle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The ids that stand for threads in lock words, and the requests to inflate. Only its owner may
 * write a held word, so a thread that is about to block asks the owner, who answers at its next
 * exit from any lock.
 */
final class LockOwners {
  private static final int MAX_THREADS = -1 >>> LockWord.OWNER_SHIFT;

  private final List<@Nullable GuestThread> threads = new ArrayList<>();
  private final Deque<Integer> freeIndexes = new ArrayDeque<>();
  private final Map<GuestThread, List<Entrant>> requests = new HashMap<>();

  synchronized void register(GuestThread thread) {
    if (freeIndexes.isEmpty()) {
      if (threads.size() == MAX_THREADS) {
        throw new OutOfMemoryError("too many live threads use monitors");
      }
      threads.add(null);
      freeIndexes.push(threads.size() - 1);
    }
    int index = freeIndexes.pop();
    threads.set(index, thread);
    thread.lockId = (index + 1) << LockWord.OWNER_SHIFT;
  }

  synchronized void retire(GuestThread thread) {
    int index = indexOf(thread.lockId);
    thread.lockId = 0;
    threads.set(index, null);
    freeIndexes.push(index);
  }

  private static int indexOf(int lockId) {
    return (lockId >>> LockWord.OWNER_SHIFT) - 1;
  }

  synchronized @Nullable GuestThread withId(int lockId) {
    return lockId == 0 ? null : threads.get(indexOf(lockId));
  }

  /** Asks a lock's owner to inflate it. Returns false if that thread has let go meanwhile. */
  boolean ask(Entrant entrant) {
    int lockId = entrant.word.owner();
    synchronized (this) {
      GuestThread owner = withId(lockId);
      if (owner == null) {
        return false;
      }
      withdraw(entrant);
      entrant.asked = owner;
      requests.computeIfAbsent(owner, _ -> new ArrayList<>()).add(entrant);
      owner.isAskedToInflate = true;
    }
    VarHandle.fullFence();
    return entrant.word.owner() == lockId;
  }

  synchronized void withdraw(Entrant entrant) {
    GuestThread owner = entrant.asked;
    entrant.asked = null;
    List<Entrant> open = owner == null ? null : requests.get(owner);
    if (owner != null && open != null && open.remove(entrant) && open.isEmpty()) {
      takeRequests(owner);
    }
  }

  /** Inflates the locks that the current thread still holds, and passes on those it has left. */
  void answer(GuestThread current) {
    for (Entrant entrant : takeRequests(current)) {
      if (entrant.word.isHeldBy(current.lockId)) {
        entrant.word.inflate();
      } else {
        entrant.monitor.wakeFirst();
      }
    }
  }

  private synchronized List<Entrant> takeRequests(GuestThread owner) {
    owner.isAskedToInflate = false;
    List<Entrant> open = requests.remove(owner);
    return open == null ? List.of() : open;
  }
}
