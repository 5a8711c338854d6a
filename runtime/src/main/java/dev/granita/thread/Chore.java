package dev.granita.thread;

/** The work of one of the JDK's system threads, in steps that never wait for more work. */
public interface Chore {
  /** Whether there is something to do. Any host thread may ask, so this runs no guest code. */
  boolean isDue();

  /** Does one piece of the work, if there is any. Returns false if the thread is to end. */
  boolean step();
}
