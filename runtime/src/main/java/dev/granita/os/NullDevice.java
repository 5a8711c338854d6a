package dev.granita.os;

import java.nio.ByteBuffer;

/** {@code /dev/null}. */
final class NullDevice extends Device {
  NullDevice() {
    super(3);
  }

  @Override
  public int read(ByteBuffer into) {
    return 0;
  }
}
