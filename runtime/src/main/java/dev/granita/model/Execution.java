package dev.granita.model;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A host thread while it runs guest code. It is argument 0 of every guest call, so that nodes reach
 * it with no thread-local lookup; the rest of the VM asks for {@link #current}.
 */
public abstract class Execution {
  /** Holds one host thread's current execution, so that a change needs no thread-local lookup. */
  private static final class Seat {
    @Nullable Execution occupant;
  }

  private static final ThreadLocal<Seat> SEATS =
      new ThreadLocal<>() {
        @Override
        protected Seat initialValue() {
          return new Seat();
        }
      };

  /** That of the host thread which last entered this execution. */
  private @Nullable Seat seat;

  /** The node through which guest code last entered the VM: the top of a stack trace. */
  public @Nullable Node site;

  /** How many more guest frames fit before a {@code StackOverflowError}. */
  public int framesLeft;

  /** How many calls from the VM into the guest are in progress. No freeze can pass one. */
  protected int hostCalls;

  @TruffleBoundary
  public static Execution current() {
    return Objects.requireNonNull(currentOrNull(), "this thread is not in a guest context");
  }

  /** Null on a thread that has yet to enter the guest, or has left it. */
  @TruffleBoundary
  public static @Nullable Execution currentOrNull() {
    return SEATS.get().occupant;
  }

  /** Runs {@code action} with this as the host thread's current execution. */
  public final <T extends @Nullable Object> T enter(Supplier<T> action) {
    Seat own = SEATS.get();
    seat = own;
    Execution outer = own.occupant;
    own.occupant = this;
    try {
      return action.get();
    } finally {
      own.occupant = outer;
    }
  }

  /**
   * Starts a call from the host, on a thread that has {@linkplain #enter entered} this execution
   * before. No freeze can pass it. Give the result to {@link #depart}.
   */
  public @Nullable Execution arrive() {
    Seat own = Objects.requireNonNull(seat);
    Execution outer = own.occupant;
    own.occupant = this;
    hostCalls++;
    return outer;
  }

  public void depart(@Nullable Execution outer) {
    hostCalls--;
    Objects.requireNonNull(seat).occupant = outer;
  }

  /** Calls guest code from the VM. */
  public final @Nullable Object call(CallTarget target, @Nullable Object[] parameters) {
    @Nullable Object[] arguments = new Object[parameters.length + 1];
    arguments[0] = this;
    System.arraycopy(parameters, 0, arguments, 1, parameters.length);
    Node caller = site;
    hostCalls++;
    try {
      return callFromHost(target, caller, arguments);
    } catch (StackOverflowError | OutOfMemoryError e) {
      throw exhausted(e);
    } finally {
      site = caller;
      hostCalls--;
    }
  }

  /** Makes the first guest call above a frame of the host. No freeze comes out of it. */
  public abstract @Nullable Object callFromHost(
      CallTarget target, @Nullable Node location, @Nullable Object[] arguments);

  /** Makes a guest throwable of a boot class. */
  protected abstract GuestException newThrowable(
      String className, @Nullable String message, @Nullable GuestObject cause);

  /** The guest's error for a host that ran out of stack or heap. */
  public abstract GuestException exhausted(VirtualMachineError error);
}
