package dev.granita.link;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.model.Allocation;
import dev.granita.model.Execution;
import dev.granita.model.GuestException;
import dev.granita.model.GuestField;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.Initialization;
import dev.granita.model.InstanceClass;
import dev.granita.model.Strings;
import dev.granita.model.Throw;
import dev.granita.thread.Carrier;
import dev.granita.thread.GuestThread;
import dev.granita.thread.Interruption;
import dev.granita.thread.ThreadStatus;
import dev.granita.thread.WaitQueue;
import java.lang.classfile.Attributes;
import org.jspecify.annotations.Nullable;

/** The initialization procedure of JVMS 5.5, for one class. */
final class ClassInitialization implements Initialization {
  private final InstanceClass type;
  private final Assumption pending = Assumption.create("class not initialized yet");
  private volatile boolean isComplete;
  private volatile boolean hasFailed;
  private volatile @Nullable GuestObject failureCause;
  private volatile @Nullable WaitQueue waiters;

  /** Written under this object's lock. A racy reader sees itself here only if it is the one. */
  private @Nullable GuestThread initializer;

  ClassInitialization(InstanceClass type) {
    this.type = type;
  }

  @Override
  public boolean isComplete() {
    return isComplete;
  }

  @Override
  public void markComplete() {
    isComplete = true;
    pending.invalidate();
  }

  @Override
  public synchronized boolean isUntouched() {
    return initializer == null && !isSettled();
  }

  @Override
  public Assumption pending() {
    return pending;
  }

  @Override
  public boolean isRunningIn(Execution execution) {
    return initializer == ((Carrier) execution).thread();
  }

  @Override
  public void ensure() {
    if (!isComplete) {
      initializeOrWait();
    }
  }

  @Override
  @TruffleBoundary
  public void freezeIfBusy() {
    Carrier carrier = Carrier.current();
    if (!isComplete && carrier.canPreempt()) {
      WaitQueue queue = queueIfBusy(carrier.thread());
      if (queue != null) {
        queue.freezeUnless(carrier, this::isSettled);
      }
      // Once this thread has claimed the class, it can no longer freeze for a superclass.
      InstanceClass superclass = type.superclass();
      if (superclass != null && !isRunningIn(carrier)) {
        superclass.initialization().freezeIfBusy();
      }
    }
  }

  private synchronized @Nullable WaitQueue queueIfBusy(GuestThread current) {
    return initializer == null || initializer == current ? null : waiters();
  }

  @TruffleBoundary
  private void initializeOrWait() {
    GuestThread current = Carrier.current().thread();
    if (initializer == current) {
      return;
    }
    type.link();
    WaitQueue queue = claim(current);
    if (queue == null) {
      initialize();
      return;
    }
    if (!isSettled()) {
      queue.await(current, this::isSettled, ThreadStatus.RUNNABLE);
    }
    if (hasFailed) {
      throw Throw.noClassDefFound("Could not initialize class " + type, failureCause);
    }
  }

  private boolean isSettled() {
    return isComplete || hasFailed;
  }

  /** Makes the current thread the initializer, or returns where to wait for the one that is. */
  private synchronized @Nullable WaitQueue claim(GuestThread current) {
    if (initializer == null && !isSettled()) {
      initializer = current;
      return null;
    }
    return waiters();
  }

  private synchronized WaitQueue waiters() {
    WaitQueue queue = waiters;
    if (queue == null) {
      waiters = queue = new WaitQueue();
    }
    return queue;
  }

  private void initialize() {
    boolean succeeded = false;
    try {
      assignConstants();
      initializeSupertypes();
      if (type.loader().isBoot()) {
        Interruption.postponeDuring(this::runInitializer);
      } else {
        runInitializer();
      }
      succeeded = true;
    } finally {
      settle(succeeded);
    }
  }

  private void settle(boolean succeeded) {
    synchronized (this) {
      isComplete = succeeded;
      hasFailed = !succeeded;
      initializer = null;
    }
    if (succeeded) {
      pending.invalidate();
    }
    WaitQueue queue = waiters;
    if (queue != null) {
      queue.wakeAll();
      waiters = null;
    }
  }

  private void assignConstants() {
    for (GuestField field : type.members().fields()) {
      if (field.isStatic()) {
        var constant = field.model().findAttribute(Attributes.constantValue());
        if (constant.isPresent()) {
          field.slot().set(null, type.constants().constantAt(constant.get().constant().index()));
        }
      }
    }
  }

  private void initializeSupertypes() {
    InstanceClass superclass = type.superclass();
    if (superclass != null && !type.isInterface()) {
      try {
        superclass.initialize();
        initializeInterfacesWithCode(type);
      } catch (GuestException e) {
        remember(e);
        throw e;
      }
    }
  }

  private static void initializeInterfacesWithCode(InstanceClass subtype) {
    for (InstanceClass each : subtype.interfaces()) {
      initializeInterfacesWithCode(each);
      if (!each.initialization().isComplete() && hasInstanceCode(each)) {
        each.initialize();
      }
    }
  }

  private static boolean hasInstanceCode(InstanceClass type) {
    for (GuestMethod method : type.members().methods()) {
      if (!method.isAbstract() && !method.isStatic()) {
        return true;
      }
    }
    return false;
  }

  private void runInitializer() {
    GuestMethod method = type.members().method("<clinit>", "()V");
    if (method == null) {
      return;
    }
    try {
      // It runs once, so the method keeps no tree.
      Execution.current().call(type.loader().linker().newCallTarget(method), new Object[0]);
    } catch (GuestException e) {
      remember(e);
      throw e.is("java/lang/Error")
          ? e
          : new GuestException(
              Allocation.construct(
                  boot("java/lang/ExceptionInInitializerError"),
                  "(Ljava/lang/Throwable;)V",
                  e.throwable()));
    }
  }

  /** Keeps a description of the failure and its frames, but not the exception, as HotSpot does. */
  private void remember(GuestException e) {
    GuestObject thread = Carrier.current().thread().object();
    String threadName =
        Strings.read((GuestObject) boot("java/lang/Thread").slot("name").getNonNull(thread));
    String message = "Exception " + e.getMessage() + " [in thread \"" + threadName + "\"]";
    GuestObject cause = Throw.of("java/lang/ExceptionInInitializerError", message).throwable();
    InstanceClass throwable = boot("java/lang/Throwable");
    Object frames =
        throwable.method("getStackTrace", "()[Ljava/lang/StackTraceElement;").invoke(e.throwable());
    throwable.method("setStackTrace", "([Ljava/lang/StackTraceElement;)V").invoke(cause, frames);
    failureCause = cause;
  }

  private InstanceClass boot(String name) {
    return type.loader().linker().bootClass(name);
  }
}
