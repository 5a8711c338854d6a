package dev.granita.thread;

import com.oracle.truffle.api.frame.Frame;
import org.jspecify.annotations.Nullable;

/** A node that knows where a frame of its method keeps an object while it has it locked. */
public interface LockSite {
  /** What is in that place now. Only the lock itself tells whether it is held. */
  @Nullable Object candidateIn(Frame frame);
}
