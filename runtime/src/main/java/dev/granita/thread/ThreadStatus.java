package dev.granita.thread;

/** The values of {@code Thread.FieldHolder.threadStatus}, which are JVMTI's thread states. */
public enum ThreadStatus {
  RUNNABLE(0x5),
  SLEEPING(0xe1),
  WAITING(0x191),
  TIMED_WAITING(0x1a1),
  PARKED(0x291),
  TIMED_PARKED(0x2a1),
  BLOCKED(0x401),
  TERMINATED(0x2);

  final int bits;

  ThreadStatus(int bits) {
    this.bits = bits;
  }

  public int bits() {
    return bits;
  }
}
