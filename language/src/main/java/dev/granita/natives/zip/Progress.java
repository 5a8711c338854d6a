package dev.granita.natives.zip;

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
}
