package dev.granita.natives.zip;

import java.nio.ByteBuffer;
import java.util.zip.Deflater;

/** The state of a guest's {@code Deflater}. */
final class Compression implements ZlibStream {
  /** The kind of flush that only {@code finish()} asks for. */
  private static final int FINISH = 4;

  private final Deflater deflater;

  Compression(int level, int strategy, boolean raw) {
    deflater = new Deflater(level, raw);
    deflater.setStrategy(strategy);
  }

  /**
   * The lowest bit of {@code settings} says that a new strategy and level follow. The host deflater
   * keeps them until zlib has taken them, so the guest is never asked to send them again.
   */
  long step(ByteBuffer input, ByteBuffer output, int flush, int settings) {
    if ((settings & 1) != 0) {
      deflater.setStrategy((settings >> 1) & 3);
      deflater.setLevel(settings >> 3);
    }
    Progress progress = new Progress(input, output);
    deflater.setInput(input);
    while (input.remaining() > Progress.STEP_BYTES
        && output.hasRemaining()
        && !deflater.finished()) {
      Progress.step(input, () -> deflater.deflate(output));
    }
    if (input.remaining() <= Progress.STEP_BYTES) {
      if (flush == FINISH) {
        deflater.finish();
      }
      deflater.deflate(output, flush == FINISH ? Deflater.NO_FLUSH : flush);
    }
    return progress.packed(deflater.finished(), false);
  }

  @Override
  public void setDictionary(ByteBuffer dictionary) {
    deflater.setDictionary(dictionary);
  }

  @Override
  public int adler() {
    return deflater.getAdler();
  }

  @Override
  public void reset() {
    deflater.reset();
  }

  @Override
  public void end() {
    deflater.end();
  }

  @Override
  public int bytes() {
    return 262 << 10;
  }
}
