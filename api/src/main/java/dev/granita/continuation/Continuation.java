package dev.granita.continuation;

import java.io.EOFException;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serial;
import java.io.Serializable;
import java.lang.invoke.ConstantBootstraps;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A computation that can stop at any depth of calls, and go on later from there.
 *
 * {@snippet :
 * var steps = new Continuation(self -> {
 *   System.out.println("one");
 *   self.suspend();
 *   System.out.println("two");
 * });
 * steps.resume(); // prints "one", and returns true
 * steps.resume(); // prints "two", and returns false
 * }
 *
 * <p>The body runs on the thread that calls {@link #resume}, which may be another each time. All
 * that one resumption did is visible to the next.
 *
 * <p>A continuation that is not running is serializable, if the objects that its frames still need
 * are. Reading one runs the code that the stream names, so read only streams that you trust.
 */
public final class Continuation implements Serializable {
  @Serial private static final long serialVersionUID = 1;

  private static final int FORMAT_VERSION = 1;

  // The stream has the first three. DONE is zero, so that one that could not be read never runs.
  private static final int DONE = 0;
  private static final int NEW = 1;
  private static final int SUSPENDED = 2;
  private static final int RUNNING = 3;
  private static final int BEING_COPIED = 4;

  private static final VarHandle STATE =
      ConstantBootstraps.fieldVarHandle(
          MethodHandles.lookup(), "state", VarHandle.class, Continuation.class, int.class);

  private transient volatile int state;

  /** Null once it has started. */
  private transient @Nullable Body body;

  /** The code of a continuation. */
  @FunctionalInterface
  public interface Body extends Serializable {
    /** Runs inside {@code self}, which it may suspend. */
    void run(Continuation self);
  }

  /**
   * Makes a continuation that has not started.
   *
   * @throws UnsupportedOperationException on another JVM than Granita
   */
  public Continuation(Body body) {
    requireSupport();
    this.body = Objects.requireNonNull(body, "body");
    state = NEW;
  }

  /** Whether this JVM has continuations. */
  public static boolean isSupported() {
    // Granita replaces this method.
    return false;
  }

  private static void requireSupport() {
    if (!isSupported()) {
      throw new UnsupportedOperationException(
          "dev.granita.continuation needs the Granita JVM and its own copy of these classes; this is "
              + System.getProperty("java.vm.name"));
    }
  }

  /**
   * Runs the body from its start, or from where it suspended. What the body throws ends the
   * continuation, and comes out of this call.
   *
   * @return true if it suspended, and false if it returned
   * @throws IllegalStateException if it is running or done
   */
  public boolean resume() {
    int before = claim(RUNNING);
    if (before == RUNNING || before == DONE) {
      throw new IllegalStateException(
          before == DONE ? "The continuation is done" : "The continuation is already running");
    }
    boolean hasSuspended = false;
    try {
      hasSuspended = enter();
      return hasSuspended;
    } finally {
      state = hasSuspended ? SUSPENDED : DONE;
    }
  }

  /**
   * Makes {@link #resume} return, and itself returns at the next resumption.
   *
   * @throws IllegalStateException if the caller does not run inside this continuation; or if, since
   *     the body began, it has entered a monitor, a binding of a scoped value or a call from the VM
   *     (a static initializer, for example) that it has not left. The continuation then runs on.
   */
  public native void suspend();

  /** Whether it has yet to be resumed for the first time. */
  public boolean isNew() {
    return settledState() == NEW;
  }

  /** Whether it has started, and waits to be resumed. */
  public boolean isSuspended() {
    return settledState() == SUSPENDED;
  }

  /** Whether a call of {@link #resume} is in progress. */
  public boolean isRunning() {
    return state == RUNNING;
  }

  /** Whether the body has returned or thrown. */
  public boolean isDone() {
    return state == DONE;
  }

  @SuppressWarnings("ThreadPriorityCheck") // Copying is brief, and the result does not rely on it.
  private int settledState() {
    int seen = state;
    while (seen == BEING_COPIED) {
      Thread.yield();
      seen = state;
    }
    return seen;
  }

  /** Takes a new or a suspended continuation for this thread. Returns the state that it had. */
  private int claim(int purpose) {
    while (true) {
      int seen = settledState();
      if (seen == RUNNING || seen == DONE || STATE.compareAndSet(this, seen, purpose)) {
        return seen;
      }
    }
  }

  /** Calls {@link #start}, or thaws the frames. Returns whether the body suspended. */
  private native boolean enter();

  @SuppressWarnings("UnusedMethod") // The VM calls it.
  private void start() {
    Body first = Objects.requireNonNull(body);
    body = null;
    first.run(this);
  }

  /** Describes the frames, the newest first. */
  private native StoredFrame[] copyFrames() throws NotSerializableException;

  /** Checks the frames against the code, and makes them this continuation's. */
  private native void adoptFrames(StoredFrame[] frames) throws IOException;

  @Serial
  private void writeObject(ObjectOutputStream out) throws IOException {
    int stored = claim(BEING_COPIED);
    if (stored == RUNNING) {
      throw new NotSerializableException("The continuation is running");
    }
    Body unstarted = body;
    StoredFrame[] frames;
    try {
      frames = stored == SUSPENDED ? copyFrames() : null;
    } finally {
      state = stored;
    }
    out.defaultWriteObject();
    out.writeInt(FORMAT_VERSION);
    out.writeByte(stored);
    if (frames != null) {
      StoredFrame.writeAll(frames, out);
    } else if (stored == NEW) {
      out.writeObject(unstarted);
    }
  }

  @Serial
  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    requireSupport();
    try {
      in.defaultReadObject();
      state = readContents(in);
    } catch (EOFException e) {
      throw (EOFException) new EOFException("The stored continuation is cut short").initCause(e);
    }
  }

  private int readContents(ObjectInputStream in) throws IOException, ClassNotFoundException {
    int version = in.readInt();
    if (version != FORMAT_VERSION) {
      throw new InvalidObjectException(
          "The continuation is stored in version %s of the format, and this Granita reads version %s"
              .formatted(version, FORMAT_VERSION));
    }
    int stored = in.readByte();
    if (stored == SUSPENDED) {
      adoptFrames(StoredFrame.readAll(in));
    } else if (stored == NEW && in.readObject() instanceof Body unstarted) {
      body = unstarted;
    } else if (stored != DONE) {
      throw new InvalidObjectException("The stored continuation has neither frames nor a body");
    }
    return stored;
  }
}
