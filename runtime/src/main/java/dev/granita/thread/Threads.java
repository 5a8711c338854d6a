package dev.granita.thread;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage.Env;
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
  private final HostThreads hosts;
  private final SystemThreads system;
  private final AtomicInteger applicationThreads = new AtomicInteger();
  private int mostApplicationThreads = Integer.MAX_VALUE;
  private final WaitQueue departures = new WaitQueue();
  private volatile @Nullable GuestObject mainGroup;

  private final AtomicLong started = new AtomicLong();
  private final AtomicInteger peak = new AtomicInteger();
  private @Nullable VirtualThreads virtual;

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
    this.hosts = new HostThreads(env, maxFrames(0));
    this.system = new SystemThreads(this, linker);
  }

  public HostThreads hosts() {
    return hosts;
  }

  public SystemThreads system() {
    return system;
  }

  /** Bounds the platform threads that the guest has running, the JDK's system threads apart. */
  public void limitTo(int threads) {
    mostApplicationThreads = threads;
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

  /** The carrier that the current host thread already has here, if any. */
  @Nullable Carrier carrierOnCurrentHost() {
    for (GuestThread thread : live) {
      if (thread.host() == Thread.currentThread()) {
        return thread.carrier;
      }
    }
    return null;
  }

  /** Gives the current host thread a guest thread, whose constructor has yet to run. */
  public Carrier attach() {
    GuestThread thread = new GuestThread(Allocation.newInstance(fields.threadClass), fields, null);
    thread.markAlive(Thread.currentThread());
    admit(thread);
    return carrierFor(thread);
  }

  Carrier carrierFor(GuestThread thread) {
    return new Carrier(thread, throwables, system, maxFrames(0));
  }

  String nameOf(GuestThread thread) {
    return strings.toHost((GuestObject) fields.name.getNonNull(thread.object()));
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

  /**
   * {@code Thread.start0}. For one of the JDK's system threads it runs no guest code and starts no
   * host thread, so it also brings back such a thread of a restored heap.
   */
  public void start(GuestObject object) {
    Chore chore = system.choreOf(object, fields.task.getObject(fields.holder.getObject(object)));
    if (chore != null) {
      startSystemThread(object, chore);
    } else if (env.isCreateThreadAllowed()) {
      startOnNewHost(object);
    } else if (isUnblocker(object)) {
      // No virtual thread will start, but their class must initialize.
      admitWithoutHost(object);
    } else if (Carrier.current().isShuttingDown) {
      GuestThread hook = admitWithoutHost(object);
      hook.markAlive(Thread.currentThread());
      Carrier.current().lendTo(hook).enter(() -> run(hook));
    } else {
      throw notAllowed();
    }
  }

  public static GuestException notAllowed() {
    return Throw.of(
        "java/lang/UnsupportedOperationException", "this context may not create threads");
  }

  /** Lets a {@code Thread} that has not started do a chore in place of its task. */
  public void startSystemThread(GuestObject object, Chore chore) {
    system.add(admitWithoutHost(object), chore);
  }

  private GuestThread admitWithoutHost(GuestObject object) {
    GuestThread thread = new GuestThread(object, fields, null);
    thread.markAlive(null);
    thread.leaveHost();
    admit(thread);
    return thread;
  }

  private boolean isUnblocker(GuestObject thread) {
    return thread.guestClass().isBootClass("jdk/internal/misc/InnocuousThread")
        && strings
            .toHost((GuestObject) fields.name.getNonNull(thread))
            .equals("VirtualThread-unblocker");
  }

  private void startOnNewHost(GuestObject object) {
    int weight = isUnblocker(object) ? 0 : 1;
    if (applicationThreads.addAndGet(weight) > mostApplicationThreads && weight > 0) {
      applicationThreads.addAndGet(-weight);
      throw Throw.of(
          "java/lang/OutOfMemoryError",
          "unable to create native thread: this context may have " + mostApplicationThreads);
    }
    GuestThread thread = new GuestThread(object, fields, null);
    thread.onEnd = () -> applicationThreads.addAndGet(-weight);
    int frames = maxFrames(fields.stackSize.getLong(fields.holder.getObject(object)));
    Carrier carrier = new Carrier(thread, throwables, system, frames);
    try {
      hosts.start(
          nameOf(thread),
          frames,
          () -> carrier.enter(() -> run(thread)),
          host -> {
            thread.markAlive(host);
            admit(thread);
          });
    } catch (OutOfMemoryError | IllegalStateException e) {
      thread.onEnd.run();
      live.remove(thread);
      thread.markNew();
      throw Throw.of(
          e instanceof Error
              ? "java/lang/OutOfMemoryError"
              : "java/lang/UnsupportedOperationException",
          e.getMessage());
    }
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

      new PrintStream(env.err(), true, StandardCharsets.UTF_8)
          .print(
              "\nException: "
                  + e.throwable().guestClass()
                  + " thrown from the UncaughtExceptionHandler in thread \""
                  + nameOf(current)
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
    current.onEnd.run();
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
    hosts.stopAll();
  }

  /** Comes last, when no guest code runs any more. */
  public void close() {
    system.cleared().close();
  }
}
