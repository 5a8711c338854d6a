package dev.granita.thread;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.nodes.Node;
import dev.granita.model.Execution;
import dev.granita.model.GuestException;
import dev.granita.model.GuestObject;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A host thread of one context, and the guest thread that it runs. */
public final class Carrier extends Execution {
  /** Room to construct a {@code StackOverflowError}. */
  private static final int RESERVED_FRAMES = 200;

  private static final int MANY_CALLS_FROM_HOST = 8;

  public static final int NURSERY_CACHE_SIZE = 32;

  private final GuestThread platformThread;
  private GuestThread thread;
  private @Nullable ContinuationStack mounted;

  /** Whether the current virtual thread is sure to freeze next. See {@link VirtualThreads}. */
  public boolean isAboutToFreeze;

  /** A virtual thread that the current one woke just then, for this carrier to schedule. */
  @Nullable GuestObject successor;

  /** Whether a system thread runs here, on a host thread that another guest thread has lent it. */
  boolean isOnLoan;

  /** The {@link #framesLeft} from which a call must {@link #checkStack}. */
  public int stackCheckAt;

  /** Whether the host thread is the embedder's, whose stack may be of any size. */
  boolean hasUnknownStack;

  private @Nullable Spill spill;

  int answeredRequest;
  final Interruption interruption;
  private final Threads threads;
  final SystemThreads system;
  private final Throwables throwables;
  private boolean isReportingOutOfMemory;
  private boolean isReportingOverflow;

  /** The guest's {@code Thread.scopedValueCache}. */
  public @Nullable Object scopedValueCache;

  /** The entries of the lock nursery that this carrier used last. */
  public final @Nullable Object[] nurseryCache = new Object[NURSERY_CACHE_SIZE];

  public final CallRecords callRecords = new CallRecords();

  Carrier(GuestThread thread, Threads threads, Interruption interruption, int maxFrames) {
    this.threads = threads;
    this.interruption = interruption;
    this.system = threads.system();
    this.platformThread = thread;
    this.thread = thread;
    this.throwables = threads.throwables();
    this.framesLeft = maxFrames;
    thread.carrier = this;
  }

  /** A carrier for another guest thread, on what is left of this host thread's stack. */
  Carrier lendTo(GuestThread borrower) {
    Carrier carrier =
        new Carrier(borrower, threads, interruption, Math.max(framesLeft, RESERVED_FRAMES));
    carrier.site = site;
    carrier.stackCheckAt = stackCheckAt;
    return carrier;
  }

  /** As {@link #enter}, between {@link #arrive} and {@link #depart}. */
  public <T extends @Nullable Object> T enterFromHost(Supplier<T> action) {
    return enter(
        () -> {
          Execution outer = arrive();
          try {
            return action.get();
          } finally {
            depart(outer);
          }
        });
  }

  @Override
  public @Nullable Execution arrive() {
    int outerCalls = platformThread.callsFromHost++;
    if (hasUnknownStack && outerCalls == 0) {
      stackCheckAt = Math.max(0, framesLeft - HostStack.FIRST_CHECK_FRAMES);
    } else if (outerCalls >= MANY_CALLS_FROM_HOST) {
      // The host's frames between two guest ones may be many.
      stackCheckAt = Math.max(0, framesLeft);
    }
    return super.arrive();
  }

  /** An interrupt of the context ends the outermost call, whatever the guest has made of it. */
  @Override
  public void depart(@Nullable Execution outer) {
    super.depart(outer);
    if (--platformThread.callsFromHost == 0 && interruption.isUnderWay()) {
      throw interruption.finish(platformThread);
    }
  }

  /** The guest's error for an interrupt of the context. Anything else is thrown again. */
  @TruffleBoundary
  public GuestException interrupted(AbstractTruffleException thrown) {
    interruption.raise(thrown);
    return newThrowableOnFullStack("java/lang/InternalError", "the context was interrupted");
  }

  public static Carrier current() {
    return (Carrier) Execution.current();
  }

  /** The current guest thread: the virtual one, while one is mounted. */
  public GuestThread thread() {
    return thread;
  }

  public GuestThread platformThread() {
    return platformThread;
  }

  boolean isOnCurrentHost() {
    return platformThread.host() == Thread.currentThread();
  }

  public void setThread(GuestThread current) {
    thread = current;
  }

  /** The innermost continuation that runs here. */
  public @Nullable ContinuationStack mounted() {
    return mounted;
  }

  public void mount(ContinuationStack stack) {
    stack.outer = mounted;
    stack.hostCalls = hostCalls;
    mounted = stack;
  }

  public void unmount(ContinuationStack stack) {
    mounted = stack.outer;
    stack.outer = null;
  }

  /** The innermost of the JDK's continuations. A freeze passes through a program's, not these. */
  public @Nullable ContinuationStack innermostOfJdk() {
    ContinuationStack stack = mounted;
    while (stack != null && stack.scope() == null) {
      stack = stack.outer;
    }
    return stack;
  }

  /** The continuation of the virtual thread that runs here, if one does. */
  public @Nullable ContinuationStack virtualThreadStack() {
    ContinuationStack stack = mounted;
    while (stack != null && !stack.isVirtualThread()) {
      stack = stack.outer;
    }
    return stack;
  }

  /** Why a continuation that is mounted here cannot freeze now, or {@code NOT_PINNED}. */
  public int whyPinned(ContinuationStack stack) {
    if (stack.pins() > 0) {
      return ContinuationStack.PINNED_BY_REQUEST;
    }
    return stack.hostCalls == hostCalls
        ? ContinuationStack.NOT_PINNED
        : ContinuationStack.PINNED_BY_HOST_CALL;
  }

  /** Whether the current thread can leave its carrier, and so need not block it. */
  public boolean canPreempt() {
    ContinuationStack stack = innermostOfJdk();
    return stack != null
        && stack.isVirtualThread()
        && whyPinned(stack) == ContinuationStack.NOT_PINNED
        && thread.isRunningVirtually();
  }

  /**
   * Starts to unmount the current thread until {@link GuestThread#wake} or the timeout. See {@link
   * #canPreempt}.
   */
  public Freeze freezeBlocked(long timeoutNanos) {
    if (timeoutNanos != GuestThread.FOREVER) {
      thread.virtual().unblockAfter(thread.object(), timeoutNanos);
    }
    thread.virtual().beginBlocking(thread.object());
    return new Freeze(Objects.requireNonNull(innermostOfJdk()), true);
  }

  /** As {@link #freezeBlocked}, for {@code Object.wait}, which an interrupt ends too. */
  public Freeze freezeWaiting(long timeoutNanos) {
    thread.virtual().beginWaiting(thread.object(), timeoutNanos);
    return new Freeze(Objects.requireNonNull(innermostOfJdk()), true);
  }

  @Override
  protected GuestException newThrowable(
      String className, @Nullable String message, @Nullable GuestObject cause) {
    return throwables.create(className, message, cause);
  }

  @Override
  public @Nullable Object callFromHost(
      CallTarget target, @Nullable Node location, @Nullable Object[] arguments) {
    if (!hasUnknownStack) {
      return target.call(location, arguments);
    }
    Spill outer = spill;
    Spill own = new Spill(this, hostCalls);
    spill = own;
    try {
      return target.call(location, arguments);
    } catch (Freeze freeze) {
      return own.finish(this, freeze, threads.spillRunner(), location);
    } finally {
      spill = outer;
    }
  }

  /** Comes before a frame of the given stack is thawed, with {@link #framesLeft} set for it. */
  void beforeThaw(ContinuationStack stack) {
    if (spill != null) {
      spill.beforeThaw(this, stack);
    }
  }

  /** Returns only if there is room for some more calls. */
  @TruffleBoundary
  public void checkStack() {
    if (framesLeft <= 0) {
      throw stackOverflow();
    } else if (!HostStack.hasRoom()) {
      throw spill != null && spill.canTake(this, hostCalls) ? spill.freeze() : stackOverflow();
    }
    stackCheckAt = Math.max(0, framesLeft - HostStack.CHECK_EVERY_FRAMES);
  }

  @TruffleBoundary
  private GuestException stackOverflow() {
    return newThrowableOnFullStack("java/lang/StackOverflowError", null);
  }

  private GuestException newThrowableOnFullStack(String className, @Nullable String message) {
    framesLeft += RESERVED_FRAMES;
    try {
      return newThrowable(className, message, null);
    } finally {
      framesLeft -= RESERVED_FRAMES;
    }
  }

  @Override
  @TruffleBoundary
  public GuestException exhausted(VirtualMachineError error) {
    if (!(error instanceof OutOfMemoryError)) {
      return hostStackOverflow(error);
    } else if (isReportingOutOfMemory) {
      return throwables.spareOutOfMemory();
    }
    HeapReserve.release();
    // Java's default collector has no such limit, and programs know only its words.
    boolean gaveUp = "GC overhead limit exceeded".equals(error.getMessage());
    return outOfMemory(gaveUp ? "Java heap space" : error.getMessage());
  }

  /**
   * If making the error overflows too, an outer frame tries. To try again from each frame of its
   * constructors would take exponential time.
   */
  private GuestException hostStackOverflow(VirtualMachineError error) {
    if (isReportingOverflow) {
      throw error;
    }
    isReportingOverflow = true;
    try {
      return stackOverflow();
    } finally {
      isReportingOverflow = false;
    }
  }

  /** False during boot, and while such an error is being made. */
  public boolean canReportOutOfMemory() {
    return !isReportingOutOfMemory && throwables.isPrepared();
  }

  public GuestException outOfMemory(@Nullable String message) {
    isReportingOutOfMemory = true;
    try {
      return throwables.outOfMemory(message);
    } finally {
      isReportingOutOfMemory = false;
    }
  }

  /** Comes after a virtual thread has frozen here. */
  public void scheduleSuccessor() {
    GuestObject next = successor;
    if (next != null) {
      successor = null;
      thread.virtual().schedule(this, next);
    }
  }
}
