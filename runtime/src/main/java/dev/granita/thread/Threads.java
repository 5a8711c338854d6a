package dev.granita.thread;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import dev.granita.memory.Quota;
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
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Starts, attaches and ends the platform threads of one context. */
public final class Threads {
  /** What a small compiled frame takes on HotSpot, so that a stack size allows as many calls. */
  private static final int GUEST_FRAME_BYTES = 48;

  private static final int MIN_FRAMES = 1000;
  private static final int MAX_FRAMES = 2_000_000;

  private @Nullable Supplier<CallTarget> spillRunner;
  private final Env env;
  private final Linker linker;
  private final Strings strings;
  private final long defaultStackBytes;
  private final ThreadFields fields;
  private final Throwables throwables;
  private final Consumer<GuestThread> announceDeath;
  private final Census census = new Census();
  private final HostThreads hosts;
  private final SystemThreads system;
  private final ServiceThreads services = new ServiceThreads(this::runOnNewHost);
  private ThreadLimit limit = new ThreadLimit(Long.MAX_VALUE, null);
  private volatile @Nullable GuestObject mainGroup;
  private @Nullable VirtualThreads virtual;

  /** {@code announceDeath} marks a thread terminated, and notifies those who {@code join} it. */
  public Threads(
      Env env,
      Linker linker,
      Strings strings,
      long defaultStackBytes,
      Consumer<GuestThread> announceDeath,
      BiPredicate<Carrier, Object> holdsLock) {
    this.env = env;
    this.linker = linker;
    this.strings = strings;
    this.defaultStackBytes = defaultStackBytes;
    this.announceDeath = announceDeath;
    this.fields = new ThreadFields(linker);
    this.throwables = new Throwables(linker, strings);
    this.hosts = new HostThreads(env, maxFrames(0));
    this.system = new SystemThreads(this, linker, holdsLock);
  }

  public HostThreads hosts() {
    return hosts;
  }

  public SystemThreads system() {
    return system;
  }

  public Census census() {
    return census;
  }

  /** See {@link ThreadLimit}. It comes before any thread starts. */
  public void limitTo(long threads, @Nullable Quota quota) {
    limit = new ThreadLimit(threads, quota);
  }

  Throwables throwables() {
    return throwables;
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
    return census.live();
  }

  /** Gives the current host thread a guest thread, whose constructor has yet to run. */
  public Carrier attach() {
    GuestThread thread = new GuestThread(Allocation.newInstance(fields.threadClass), fields, null);
    thread.markAlive(Thread.currentThread());

    census.add(thread);
    Carrier carrier = carrierFor(thread);
    carrier.hasUnknownStack = !hosts.owns(Thread.currentThread());
    return carrier;
  }

  Carrier carrierFor(GuestThread thread) {
    return new Carrier(thread, this, new Interruption(env), maxFrames(0));
  }

  String nameOf(GuestThread thread) {
    return strings.toHost((GuestObject) fields.name.getNonNull(thread.object()));
  }

  /** In place of {@link #construct}, for a main thread whose object a snapshot has filled. */
  public void restore(GuestThread main, GuestObject spareOutOfMemory) {
    mainGroup = (GuestObject) fields.group.getNonNull(fields.holder.getObject(main.object()));
    throwables.prepareForExhaustion(spareOutOfMemory);
  }

  /** The error that a thread gets when there is no room for a new one. */
  public GuestObject spareOutOfMemory() {
    return throwables.spareOutOfMemory().throwable();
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
    } else if (ServiceThreads.isUnblocker(object)) {
      // No virtual thread will start, but their class must initialize.
      admitWithoutHost(object);
    } else {
      throw notAllowed();
    }
  }

  /** Runs a {@code Thread} that has not started to its end, while the current one stands aside. */
  public void runOnCurrentHost(GuestObject object) {
    GuestThread thread = admitWithoutHost(object);
    thread.markAlive(Thread.currentThread());
    Carrier.current().lendTo(thread).enter(() -> run(thread));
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
    census.add(thread);
    return thread;
  }

  private void startOnNewHost(GuestObject object) {
    if (Carrier.current().interruption.isUnderWay()) {
      // A pool would replace each thread that ends, and the interrupt would never be over.
      throw Throw.internalError("the context was interrupted");
    }
    services.revive();
    Runnable onEnd = ServiceThreads.isUnblocker(object) ? () -> {} : limit.takeRoom();
    GuestThread thread = new GuestThread(object, fields, null);
    thread.onEnd = onEnd;
    thread.reset = ServiceThreads.resetFor(object);
    try {
      runOnNewHost(thread);
    } catch (OutOfMemoryError | IllegalStateException e) {
      onEnd.run();
      census.remove(thread);
      thread.markNew();
      throw Throw.of(
          e instanceof Error
              ? "java/lang/OutOfMemoryError"
              : "java/lang/UnsupportedOperationException",
          e.getMessage());
    }
  }

  private void runOnNewHost(GuestThread thread) {
    int wanted = maxFrames(fields.stackSize.getLong(fields.holder.getObject(thread.object())));
    int frames = limit.allowsLargeStacks() ? wanted : Math.min(wanted, maxFrames(0));
    Carrier carrier = new Carrier(thread, this, new Interruption(env), frames);
    hosts.start(
        nameOf(thread),
        frames,
        () -> carrier.enterFromHost(() -> run(thread)),
        host -> {
          thread.markAlive(host);
          census.add(thread);
        });
  }

  /** Comes first in a call from the host. It compiles to two tests. */
  public void runChores(Carrier caller) {
    services.revive();
    if (system.wantsLoan()) {
      system.lend(caller);
    }
  }

  /**
   * Takes the carrier, a {@code ContinuationStack} and a freeze, and runs the frames to their end.
   */
  public void setSpillRunner(Supplier<CallTarget> runner) {
    spillRunner = runner;
  }

  CallTarget spillRunner() {
    return Objects.requireNonNull(spillRunner).get();
  }

  private int maxFrames(long stackBytes) {
    return Math.clamp(
        (stackBytes > 0 ? stackBytes : defaultStackBytes) / GUEST_FRAME_BYTES,
        MIN_FRAMES,
        MAX_FRAMES);
  }

  private GuestThread run(GuestThread thread) {
    Carrier carrier = Carrier.current();
    boolean isInterrupted = false;
    try {
      try {
        fields.threadClass.method("run", "()V").invokeVirtual(thread.object());
      } catch (GuestException e) {
        if (!carrier.interruption.isUnderWay()) {
          reportUncaught(thread, e);
        }
      }
    } catch (AbstractTruffleException e) {
      if (!Interruption.isRequest(e)) {
        throw e;
      }
      isInterrupted = true;
    }
    if ((isInterrupted || carrier.interruption.isUnderWay()) && thread.reset != null) {
      thread.leaveHost();
      services.noteStopped(thread);
    } else {
      Interruption.postponeDuring(() -> detach(thread));
    }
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
    if (current.onEnd != null) {
      current.onEnd.run();
    }
    announceDeath.accept(current);
    census.remove(current);
  }

  /** Comes last, when no guest code runs any more. */
  public void close() {
    system.cleared().close();
  }
}
