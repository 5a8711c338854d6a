package dev.granita.thread;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleSafepoint;
import dev.granita.model.GuestException;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Linker;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The JDK's own threads: the Reference Handler, the finalizer thread and those of cleaners. The
 * guest sees them as alive, but they have a host thread only while they have work. In a context
 * with threads of its own that is a new one. Any other context lends them the threads that call it.
 */
public final class SystemThreads {
  private static final long LINGER_NANOS = TimeUnit.SECONDS.toNanos(1);

  /** Bounds the host threads that cleaners take, however many of them block. */
  private static final int MOST_HOSTS = 8;

  private static final int CATCH_UP_MILLIS = 200;

  private final Threads threads;
  private final Linker linker;
  private final ClearedReferences cleared;
  private final List<Worker> workers = new CopyOnWriteArrayList<>();
  private final Semaphore spareHosts = new Semaphore(MOST_HOSTS);
  private final BiPredicate<Carrier, Object> holdsLock;

  /** Counts the times that a chore came to need a loan. Each carrier answers each time once. */
  private final AtomicInteger requests = new AtomicInteger();

  private volatile boolean wantsLoan;

  private static final class Worker {
    final GuestThread thread;
    final Chore chore;
    final AtomicBoolean isRunning = new AtomicBoolean();

    Worker(GuestThread thread, Chore chore) {
      this.thread = thread;
      this.chore = chore;
    }
  }

  SystemThreads(Threads threads, Linker linker, BiPredicate<Carrier, Object> holdsLock) {
    this.holdsLock = holdsLock;
    this.threads = threads;
    this.linker = linker;
    this.cleared = new ClearedReferences(linker, this::noteWork);
  }

  /** In the order in which they started. */
  public List<GuestThread> all() {
    return workers.stream().map(worker -> worker.thread).toList();
  }

  public ClearedReferences cleared() {
    return cleared;
  }

  /** The work of a {@code Thread} with the given task, or null if it is not a system thread. */
  @Nullable Chore choreOf(GuestObject thread, @Nullable Object task) {
    InstanceClass type = thread.guestClass();
    if (type.isBootClass("java/lang/ref/Reference$ReferenceHandler")) {
      return cleared;
    } else if (type.isBootClass("java/lang/ref/Finalizer$FinalizerThread")) {
      return QueueChore.ofFinalizer(linker);
    } else if (task instanceof GuestObject cleaner
        && cleaner.guestClass().isBootClass("jdk/internal/ref/CleanerImpl")
        && type.loader().isBoot()) {
      return QueueChore.ofCleaner(linker, cleaner);
    }
    return null;
  }

  void add(GuestThread thread, Chore chore) {
    workers.add(new Worker(thread, chore));
    noteWork();
  }

  /** Any host thread calls this when a chore may have become due. */
  public void noteWork() {
    for (Worker worker : workers) {
      if (!worker.chore.isDue()) {
        continue;
      }
      if (worker.isRunning.get()) {
        worker.thread.wake();
      } else if (threads.hosts().hasStartedAny()) {
        startHost(worker);
      } else {
        wantsLoan = true;
        requests.incrementAndGet();
        threads.live().forEach(GuestThread::wake);
      }
    }
  }

  private void startHost(Worker worker) {
    if (!spareHosts.tryAcquire()) {
      return;
    } else if (!worker.isRunning.compareAndSet(false, true)) {
      spareHosts.release();
      return;
    }
    Runnable release =
        () -> {
          worker.isRunning.set(false);
          spareHosts.release();
        };
    Runnable body =
        () -> {
          try {
            threads.carrierFor(worker.thread).enterFromHost(() -> work(worker, LINGER_NANOS));
          } finally {
            release.run();
          }
          noteWork();
        };
    if (!threads.hosts().tryStart(threads.nameOf(worker.thread), body)) {
      release.run();
    }
  }

  /** Whether a chore waits for one of the context's callers to lend its thread. */
  public boolean wantsLoan() {
    return wantsLoan;
  }

  /** Whether a loan is wanted that the carrier has not declined already. */
  boolean hasNewRequestFor(Carrier carrier) {
    return wantsLoan && !carrier.isOnLoan && carrier.answeredRequest != requests.get();
  }

  /**
   * Runs what is due on the current thread. While that holds a monitor, which a cleaner might need,
   * references only reach their queues.
   */
  @TruffleBoundary
  public void lend(Carrier lender) {
    if (!wantsLoan || lender.isOnLoan) {
      return;
    }
    lender.answeredRequest = requests.get();
    if (holdsMonitor(lender)) {
      enqueueCleared(lender);
      return;
    }
    while (wantsLoan) {
      wantsLoan = false;
      for (Worker worker : workers) {
        runOnLoan(lender, worker);
      }
    }
  }

  /** As {@link #lend}, for a caller that may come here very often. */
  public void lendIfAsked(Carrier lender) {
    if (hasNewRequestFor(lender)) {
      lend(lender);
    }
  }

  /** Gives the system threads a moment to free memory. Returns whether they had any work. */
  public boolean catchUp(Carrier current) {
    boolean hadWork = enqueueCleared(current) || isBusy();
    lend(current);
    for (int waits = 0;
        waits < CATCH_UP_MILLIS && threads.hosts().hasStartedAny() && isBusy();
        waits++) {
      TruffleSafepoint.setBlockedThreadInterruptible(current.site, Thread::sleep, 1L);
    }
    return hadWork;
  }

  private boolean isBusy() {
    return workers.stream().anyMatch(worker -> worker.chore.isDue());
  }

  /** Puts the cleared references on their queues now. Returns whether there were any. */
  @TruffleBoundary
  public boolean enqueueCleared(Carrier lender) {
    if (!cleared.isDue() || workers.isEmpty() || lender.isOnLoan) {
      return false;
    }
    // The JDK starts the Reference Handler first.
    if (!runOnLoan(lender, workers.getFirst())) {
      // It is at work on another thread, and a caller may well ask again at once.
      TruffleSafepoint.setBlockedThreadInterruptible(null, Thread::sleep, 1L);
    }
    return true;
  }

  private boolean holdsMonitor(Carrier carrier) {
    AtomicBoolean found = new AtomicBoolean();
    GuestStack.walk(
        new LockVisitor() {
          @Override
          public boolean test(StackFrame frame) {
            return !found.get();
          }

          @Override
          public void mayHold(Object candidate) {
            found.compareAndSet(false, holdsLock.test(carrier, candidate));
          }
        });
    return found.get();
  }

  private boolean runOnLoan(Carrier lender, Worker worker) {
    if (worker.chore.isDue() && worker.isRunning.compareAndSet(false, true)) {
      Carrier borrower = lender.lendTo(worker.thread);
      borrower.isOnLoan = true;
      try {
        borrower.enter(() -> work(worker, 0));
      } finally {
        worker.isRunning.set(false);
        noteWork();
      }
      return true;
    }
    return false;
  }

  private Worker work(Worker worker, long lingerNanos) {
    GuestThread thread = worker.thread;
    thread.markAlive(Thread.currentThread());
    try {
      while (worker.chore.isDue()) {
        if (!step(worker.chore)) {
          workers.remove(worker);
          threads.detach(thread);
          return worker;
        } else if (lingerNanos > 0 && !worker.chore.isDue()) {
          noteWork();
          thread.await(worker.chore::isDue, lingerNanos, ThreadStatus.RUNNABLE);
        }
      }
    } finally {
      thread.leaveHost();
    }
    return worker;
  }

  private static boolean step(Chore chore) {
    try {
      return chore.step();
    } catch (GuestException _) {
      // The stack or the heap is full. The thread must outlive that.
      return true;
    }
  }
}
