package dev.granita.os;

import java.nio.ByteBuffer;
import java.security.SecureRandom;

/** {@code /dev/urandom} and {@code /dev/random}, which even a guest with no files needs. */
final class RandomDevice extends Device {
  private static final int CHUNK_BYTES = 4096;

  /** Apart, because the host's security providers are slow to load and seldom needed. */
  private static final class Source {
    static final SecureRandom RANDOM = new SecureRandom();

    private Source() {}
  }

  RandomDevice() {
    super(9);
  }

  @Override
  public int read(ByteBuffer into) {
    int count = into.remaining();
    while (into.hasRemaining()) {
      byte[] chunk = new byte[Math.min(into.remaining(), CHUNK_BYTES)];
      Source.RANDOM.nextBytes(chunk);
      into.put(chunk);
    }
    return count;
  }
}
