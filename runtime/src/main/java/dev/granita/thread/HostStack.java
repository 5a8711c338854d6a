package dev.granita.thread;

/**
 * Tells whether the current thread's stack has room left. Java has no call for that, so it tries.
 * An overflow anywhere else could leave a lock of the host held, or a class of it uninitialized.
 */
final class HostStack {
  /** The calls that a thread of the embedder makes before it first looks. */
  static final int FIRST_CHECK_FRAMES = 128;

  static final int CHECK_EVERY_FRAMES = 12;

  /** Each takes about 100 bytes, interpreted or compiled. */
  private static final int PROBE_FRAMES = 700;

  @SuppressWarnings("unused") // It keeps the compiler from dropping the probe.
  private static long sink;

  private HostStack() {}

  static boolean hasRoom() {
    try {
      sink = descend(PROBE_FRAMES, sink, 1, 2, 3, 4, 5, 6, 7, 8);
      return true;
    } catch (StackOverflowError _) {
      return false;
    }
  }

  /** The values live across the call, so they fill the frame. */
  private static long descend(
      int left, long a, long b, long c, long d, long e, long f, long g, long h, long i) {
    return left == 0
        ? a
        : (((((descend(left - 1, b, c, d, e, f, g, h, i, a) * a + b) * c + d) * e + f) * g + h)
            * i);
  }
}
