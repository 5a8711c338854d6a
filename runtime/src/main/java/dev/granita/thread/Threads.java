package dev.granita.thread;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import dev.granita.memory.Access;
import dev.granita.model.Allocation;
import dev.granita.model.GuestException;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Linker;
import dev.granita.model.Strings;
import dev.granita.model.Throw;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Starts, attaches and ends the platform threads of one context. */
public final class Threads {
  /** What a small compiled frame takes on HotSpot, so that a stack size allows as many calls. */
  private static final int GUEST_FRAME_BYTES = 48;

  /** A generous bound for the host frames of one interpreted guest call. Few pages get touched. */
  private static final long HOST_FRAME_BYTES = 4096;

  private static final int MIN_FRAMES = 1000;
  private static final int MAX_FRAMES = 2_000_000;

  private final Env env;
  private final Linker linker;
  private final Strings strings;
  private final long defaultStackBytes;
  private final ThreadFields fields;
  private final Throwables throwables;
  private final Consumer<GuestThread> announceDeath;
  private final Set<GuestThread> live = ConcurrentHashMap.newKeySet();
  private final Set<Thread> ownHosts = ConcurrentHashMap.newKeySet();
  private final WaitQueue departures = new WaitQueue();
  private volatile @Nullable GuestObject mainGroup;
  private volatile boolean isStopping;
  private final AtomicLong started = new AtomicLong();
  private final AtomicInteger peak = new AtomicInteger();
  private @Nullable VirtualThreads virtual;

  /** Unwinds a thread when its context closes. No guest handler sees it. */
  @SuppressWarnings("serial")
  private static final class Stop extends AbstractTruffleException {}

  /** {@code announceDeath} marks a thread terminated, and notifies those who {@code join} it. */
  public Threads(
      Env env,
      Linker linker,
      Strings strings,
      long defaultStackBytes,
      Consumer<GuestThread> announceDeath) {
    this.env = env;
    this.linker = linker;
    this.strings = strings;
    this.defaultStackBytes = defaultStackBytes;
    this.announceDeath = announceDeath;
    this.fields = new ThreadFields(linker);
    this.throwables = new Throwables(linker, strings);
  }

  /** Makes the peer of a virtual thread that is mounted for the first time. */
  @TruffleBoundary
  public GuestThread attachVirtual(GuestObject thread) {
    return new GuestThread(thread, fields, virtual());
  }

  public synchronized VirtualThreads virtual() {
    if (virtual == null) {
      virtual = new VirtualThreads(linker);
    }
    return virtual;
  }

  /** The platform threads that have started and not ended. */
  public List<GuestThread> live() {
    return List.copyOf(live);
  }

  private void admit(GuestThread thread) {
    live.add(thread);
    started.incrementAndGet();
    peak.accumulateAndGet(live.size(), Math::max);
  }

  /** How many platform threads there have been. */
  public long startedCount() {
    return started.get();
  }

  /** The most platform threads that were alive at once. */
  public int peakCount() {
    return peak.get();
  }

  public void resetPeakCount() {
    peak.set(live.size());
  }

  /** Whether this context started the given host thread. */
  public boolean owns(Thread host) {
    return ownHosts.contains(host);
  }

  /** Gives the current host thread a guest thread, whose constructor has yet to run. */
  public Carrier attach() {
    GuestThread thread = new GuestThread(Allocation.newInstance(fields.threadClass), fields, null);
    thread.markAlive(Thread.currentThread());
    admit(thread);
    return new Carrier(thread, throwables, maxFrames(0));
  }

  /** Runs the constructor of the current, attached thread. The first one makes the main group. */
  public void construct(GuestThread attached, String name) {
    boolean isFirst = mainGroup == null;
    if (isFirst) {
      InstanceClass groupClass = linker.bootClass("java/lang/ThreadGroup");
      GuestObject system = Allocation.construct(groupClass, "()V");
      mainGroup =
          Allocation.construct(
              groupClass,
              "(Ljava/lang/ThreadGroup;Ljava/lang/String;IZ)V",
              system,
              strings.toGuest("main"),
              Thread.MAX_PRIORITY,
              0);
    }
    fields
        .threadClass
        .initialize()
        .method("<init>", "(Ljava/lang/ThreadGroup;Ljava/lang/String;)V")
        .invoke(attached.object(), mainGroup, strings.toGuest(name));
    attached.setStatus(ThreadStatus.RUNNABLE);
    if (isFirst) {
      throwables.prepareForExhaustion();
    }
  }

  /** {@code Thread.start0}. */
  public void start(GuestObject object) {
    if (!env.isCreateThreadAllowed()) {
      throw Throw.of(
          "java/lang/UnsupportedOperationException", "this context may not create threads");
    }
    GuestThread thread = new GuestThread(object, fields, null);
    long stackBytes = fields.stackSize.getLong(fields.holder.getObject(object));
    Carrier carrier = new Carrier(thread, throwables, maxFrames(stackBytes));
    String name = strings.toHost((GuestObject) fields.name.getNonNull(object));
    Thread host = newHost(name, stackBytes, () -> carrier.enter(() -> run(thread)));
    thread.markAlive(host);
    admit(thread);
    try {
      host.start();
    } catch (OutOfMemoryError e) {
      ownHosts.remove(host);
      live.remove(thread);
      thread.markTerminated();
      throw e;
    }
  }

  /** A host thread, not yet started, with the stack that a guest stack size (0: default) needs. */
  public Thread newHost(String name, long stackBytes, Runnable body) {
    ownHosts.removeIf(host -> host.getState() == Thread.State.TERMINATED);
    Runnable stoppable =
        () -> {
          try {
            if (!isStopping) {
              body.run();
            }
          } catch (Stop _) {
            // The context is closing, and this thread with it.
          } catch (RuntimeException e) {
            // A fault of the VM. The other threads might wait for this one for ever.
            PrintStream err = new PrintStream(env.err(), true, StandardCharsets.UTF_8);
            err.println("granita: internal error in thread \"" + name + "\": " + e);
            if (env.getEnvironment().containsKey("GRANITA_DEBUG")) {
              e.printStackTrace(err);
            }
            env.getContext().closeExited(null, 1);
          }
        };
    Thread host =
        env.newTruffleThreadBuilder(stoppable)
            .stackSize(maxFrames(stackBytes) * HOST_FRAME_BYTES)
            .build();
    host.setName(name);
    host.setDaemon(true);
    ownHosts.add(host);
    return host;
  }

  private int maxFrames(long stackBytes) {
    return Math.clamp(
        (stackBytes > 0 ? stackBytes : defaultStackBytes) / GUEST_FRAME_BYTES,
        MIN_FRAMES,
        MAX_FRAMES);
  }

  private GuestThread run(GuestThread thread) {
    try {
      fields.threadClass.method("run", "()V").invokeVirtual(thread.object());
    } catch (GuestException e) {
      reportUncaught(thread, e);
    }
    detach(thread);
    return thread;
  }

  /** Hands an exception that ended the current thread to the thread's handler. */
  public void reportUncaught(GuestThread current, GuestException uncaught) {
    try {
      fields
          .threadClass
          .method("dispatchUncaughtException", "(Ljava/lang/Throwable;)V")
          .invoke(current.object(), uncaught.throwable());
    } catch (GuestException e) {
      String name = strings.toHost((GuestObject) fields.name.getNonNull(current.object()));
      new PrintStream(env.err(), true, StandardCharsets.UTF_8)
          .print(
              "\nException: "
                  + e.throwable().guestClass()
                  + " thrown from the UncaughtExceptionHandler in thread \""
                  + name
                  + "\"\n");
    }
  }

  /** Ends the current guest thread. */
  public void detach(GuestThread current) {
    try {
      fields.threadClass.method("exit", "()V").invoke(current.object());
    } catch (GuestException _) {
      // As on HotSpot, a thread ends even if its clean-up fails.
    }
    announceDeath.accept(current);
    live.remove(current);
    departures.wakeAll();
  }

  /** Blocks until no thread but the current one keeps the VM alive. */
  public void awaitOtherNonDaemons(GuestThread current) {
    departures.await(
        current,
        () -> live.stream().allMatch(thread -> thread == current || thread.isDaemon()),
        ThreadStatus.RUNNABLE);
  }

  /** Unwinds every host thread that the context started, and waits for them. */
  public void stopAll() {
    isStopping = true;
    while (!ownHosts.isEmpty()) {
      Thread[] hosts = ownHosts.toArray(new Thread[0]);
      // Joining waits for more than the future does.
      var _ =
          env.submitThreadLocal(
              hosts,
              new com.oracle.truffle.api.ThreadLocalAction(true, false) {
                @Override
                protected void perform(Access access) {
                  throw new Stop();
                }
              });
      for (Thread host : hosts) {
        TruffleSafepoint.setBlockedThreadInterruptible(null, Thread::join, host);
        ownHosts.remove(host);
      }
    }
  }
}
