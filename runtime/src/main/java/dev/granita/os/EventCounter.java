package dev.granita.os;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** Linux's eventfd: a write adds to a counter, and a read takes all of it. */
final class EventCounter extends Pollable {
  private long count;

  EventCounter(Polling polling) {
    super(polling);
  }

  @Override
  int readiness() {
    return count == 0 ? OUT : IN | OUT;
  }

  @Override
  public int read(ByteBuffer into) throws ErrnoException {
    counterIn(into).putLong(whenReady(IN, this::take));
    return Long.BYTES;
  }

  @Override
  public int write(ByteBuffer from) throws ErrnoException {
    synchronized (polling) {
      count += counterIn(from).getLong();
      wakeWatchers();
    }
    return Long.BYTES;
  }

  private @Nullable Long take() {
    synchronized (polling) {
      long taken = count;
      count = 0;
      return taken == 0 ? null : taken;
    }
  }

  private static ByteBuffer counterIn(ByteBuffer buffer) throws ErrnoException {
    if (buffer.remaining() < Long.BYTES) {
      throw new ErrnoException(Errno.EINVAL);
    }
    return buffer.order(ByteOrder.nativeOrder());
  }
}
