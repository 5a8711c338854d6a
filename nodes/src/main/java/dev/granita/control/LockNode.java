package dev.granita.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import dev.granita.base.GuestNode;
import dev.granita.sync.LockWord;
import dev.granita.sync.Monitors;
import dev.granita.sync.Nursery;
import dev.granita.thread.Carrier;
import dev.granita.thread.GuestThread;

/**
 * Enters and exits monitors, for one instruction or one synchronized method whose locking is
 * balanced. Compiled code has only the cases that this site has met. With a constant offset, escape
 * analysis removes the whole lock of an object that does not escape.
 */
final class LockNode extends GuestNode {
  private static final int WORD_ELSEWHERE = 1;
  private static final int NO_WORD = 1 << 1;
  private static final int NEW_THREAD = 1 << 2;
  private static final int QUEUED_THREAD = 1 << 3;

  /** One flag for all that contention brings, so that it costs one recompilation. */
  private static final int SLOW_PATH = 1 << 4;

  private final Monitors monitors;
  @CompilationFinal private int seen;

  /** The offset of the first lock word that this site met. */
  @CompilationFinal private int usualOffset = -1;

  LockNode(Monitors monitors) {
    this.monitors = monitors;
  }

  void enter(Carrier carrier, Object object) {
    GuestThread current = carrier.thread();
    if (current.lockId == 0) {
      meet(NEW_THREAD);
      monitors.register(current);
    }
    if (current.entrant != null) {
      meet(QUEUED_THREAD);
    } else if (tryQuickly(carrier, object, true)) {
      return;
    }
    meet(SLOW_PATH);
    carrier.site = this;
    monitors.enter(carrier, object);
  }

  void exit(Carrier carrier, Object object) {
    if (!tryQuickly(carrier, object, false)) {
      meet(SLOW_PATH);
      monitors.exit(carrier, object);
    } else if (carrier.thread().isAskedToInflate) {
      meet(SLOW_PATH);
      monitors.answerRequests(carrier.thread());
    }
  }

  private boolean tryQuickly(Carrier carrier, Object object, boolean enters) {
    int offset = LockWord.offsetIn(object);
    int usual = usualOffset;
    if (offset == usual) {
      return tryAt(carrier, object, usual, enters);
    } else if (offset == 0) {
      meet(NO_WORD);
      Object entry = Nursery.cached(carrier, object);
      return entry != null && tryAt(carrier, entry, Nursery.WORD_OFFSET, enters);
    } else if (usual < 0) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      usualOffset = offset;
    } else {
      meet(WORD_ELSEWHERE);
    }
    return tryAt(carrier, object, offset, enters);
  }

  private static boolean tryAt(Carrier carrier, Object holder, long offset, boolean enters) {
    int lockId = carrier.thread().lockId;
    return enters
        ? LockWord.tryEnter(holder, offset, lockId)
        : LockWord.tryExit(holder, offset, lockId);
  }

  private void meet(int situation) {
    if ((seen & situation) == 0) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      seen |= situation;
    }
  }
}
