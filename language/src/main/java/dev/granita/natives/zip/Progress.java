package dev.granita.natives.zip;

import com.oracle.truffle.api.TruffleSafepoint;
import java.nio.ByteBuffer;

/** How far one step of zlib got, packed into a {@code long} as the guest's classes expect it. */
final class Progress {
  private final ByteBuffer input;
  private final ByteBuffer output;
  private final int inputStart;
  private final int outputStart;

  /** Notes where the buffers stand before the step. */
  Progress(ByteBuffer input, ByteBuffer output) {
    this.input = input;
    this.output = output;
    inputStart = input.position();
    outputStart = output.position();
  }

  int read() {
    return input.position() - inputStart;
  }

  int written() {
    return output.position() - outputStart;
  }

  long packed(boolean finished, boolean needsDictionary) {
    return read()
        | (long) written() << 31
        | (finished ? 1L << 62 : 0)
        | (needsDictionary ? 1L << 63 : 0);
  }

  /** How much of a huge buffer zlib gets at once, since nothing can cancel it. */
  static final int STEP_BYTES = 4 << 20;

  interface Step<E extends Exception> {
    void run() throws E;
  }

  /** Runs zlib on the next part of a buffer. Returns whether it used all of that part. */
  static <E extends Exception> boolean step(ByteBuffer huge, Step<E> step) throws E {
    TruffleSafepoint.poll(null);
    int end = huge.limit();
    huge.limit(huge.position() + STEP_BYTES);
    try {
      step.run();
      return !huge.hasRemaining();
    } finally {
      huge.limit(end);
    }
  }
}
