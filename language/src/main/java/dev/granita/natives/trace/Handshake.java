package dev.granita.natives.trace;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.ThreadLocalAction;
import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import dev.granita.model.Execution;
import dev.granita.thread.Carrier;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Has host threads look at their own stacks, which no other thread can walk. */
public final class Handshake {
  /** A thread that is blocked in the host reaches no safepoint, and is then left out. */
  private static final long PATIENCE_MILLIS = 1000;

  /** What each thread does. */
  public interface Visit {
    /** Runs on the carrier's own host thread, which is stopped at {@code top}. */
    void on(Carrier carrier, @Nullable Node top);
  }

  private Handshake() {}

  /** Returns when all the given threads have made the visit. */
  public static void run(Env env, Carrier current, Set<Thread> hosts, Visit visit) {
    Set<Thread> others = new HashSet<>(hosts);
    if (others.remove(Thread.currentThread())) {
      visit.on(current, current.site);
    }
    if (!others.isEmpty()) {
      Future<Void> visits =
          env.submitThreadLocal(
              others.toArray(new Thread[0]),
              new ThreadLocalAction(false, false) {
                @Override
                protected void perform(Access access) {
                  if (Execution.currentOrNull() instanceof Carrier carrier) {
                    visit.on(carrier, position(carrier, access.getLocation()));
                  }
                }
              });
      TruffleSafepoint.setBlockedThreadInterruptible(current.site, Handshake::await, visits);
    }
  }

  /** A thread that waits in a system call names no node, and Truffle puts in one of its own. */
  private static @Nullable Node position(Carrier carrier, @Nullable Node location) {
    RootNode root = location == null ? null : location.getRootNode();
    return root == null || root.getLanguageInfo() == null ? carrier.site : location;
  }

  private static void await(Future<Void> visits) throws InterruptedException {
    try {
      visits.get(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
    } catch (TimeoutException _) {
      visits.cancel(false);
    } catch (ExecutionException e) {
      throw CompilerDirectives.shouldNotReachHere(e);
    }
  }
}
