package dev.granita.boot;

import com.oracle.truffle.api.TruffleSafepoint;
import dev.granita.aot.StartupCaches;
import dev.granita.base.StartupException;
import dev.granita.thread.Carrier;
import dev.granita.thread.Interruption;
import dev.granita.vm.Jvm;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** Gives host threads their guest threads. The first one boots the JDK, and the others wait. */
final class Admission {
  private final Jvm jvm;
  private final StartupCaches caches;
  private final ReentrantLock lock = new ReentrantLock();
  private boolean hasTriedToBoot;
  private volatile boolean hasBooted;
  private final AtomicBoolean hasTrained = new AtomicBoolean();

  Admission(Jvm jvm) {
    this.jvm = jvm;
    caches = new StartupCaches(jvm, (booting, main) -> new JdkBoot(booting).run(main));
  }

  /** Admits the current host thread. Null means that the JDK refused to start, and has said why. */
  @Nullable Carrier admit(String name) {
    TruffleSafepoint.setBlockedThreadInterruptible(null, ReentrantLock::lockInterruptibly, lock);
    try {
      if (!hasTriedToBoot) {
        hasTriedToBoot = true;
        Carrier first = jvm.threads().attach();
        try {
          Interruption.postponeDuring(
              () -> hasBooted = first.enter(() -> caches.start(first.thread())));
        } finally {
          if (!hasBooted) {
            // Otherwise this host thread's next call would run on half a JDK.
            first.thread().markTerminated();
          }
        }
        jvm.startClock();
        return hasBooted ? first : null;
      } else if (!hasBooted) {
        return null;
      }
    } finally {
      lock.unlock();
    }
    Carrier carrier = jvm.threads().attach();
    return carrier.enter(
        () -> {
          Interruption.postponeDuring(() -> jvm.threads().construct(carrier.thread(), name));
          return withSystemLoader(carrier);
        });
  }

  /** Admits a thread of the host's. It is a daemon, since no program should wait for its end. */
  Carrier admitVisitor() {
    Carrier carrier = admit(Thread.currentThread().getName());
    if (carrier == null) {
      throw new StartupException("the JDK did not start");
    }
    carrier.thread().markDaemon();
    return carrier;
  }

  /** The program has ended or the context is about to close, and guest code can still run. */
  void finishTraining() {
    if (hasBooted && caches.isTraining() && !hasTrained.getAndSet(true)) {
      admitVisitor()
          .enter(
              () -> {
                caches.finishTraining();
                return caches;
              });
    }
  }

  private Carrier withSystemLoader(Carrier carrier) {
    Object loader = jvm.classes().systemLoader();
    jvm.classes()
        .bootClass("java/lang/Thread")
        .slot("contextClassLoader")
        .setObject(carrier.thread().object(), loader);
    return carrier;
  }
}
