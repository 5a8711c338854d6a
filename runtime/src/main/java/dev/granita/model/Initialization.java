package dev.granita.model;

import com.oracle.truffle.api.Assumption;

/** The initialization of one class: JVMS 5.5. */
public interface Initialization {
  boolean isComplete();

  /** Returns once the class is initialized, or at once if the current thread is initializing it. */
  void ensure();

  /**
   * Freezes a virtual thread for which {@link #ensure} would now have to wait. The caller has had
   * no effect yet, since the guest instruction that led to it will run again.
   */
  void freezeIfBusy();

  default void ensureOrFreeze() {
    if (!isComplete()) {
      freezeIfBusy();
      ensure();
    }
  }

  /** Stands for "not initialized yet". Completion invalidates it; failure does not. */
  Assumption pending();

  /** Whether the guest thread that {@code execution} runs is the one initializing the class. */
  boolean isRunningIn(Execution execution);

  /** Counts the class as initialized, as it was in a snapshot. No thread has used it yet. */
  void markComplete();

  /** Whether the initializer has yet to start. */
  boolean isUntouched();
}
