package dev.granita.os;

import java.nio.ByteBuffer;

/** What stands in for a channel's descriptor while the channel closes: no call on it waits. */
final class HungUp extends Pollable {
  HungUp(Polling polling) {
    super(polling);
  }

  @Override
  int readiness() {
    return IN | OUT | HANG_UP;
  }

  @Override
  public int read(ByteBuffer into) {
    return 0;
  }

  @Override
  public int write(ByteBuffer from) throws ErrnoException {
    throw new ErrnoException(Errno.EPIPE);
  }
}
