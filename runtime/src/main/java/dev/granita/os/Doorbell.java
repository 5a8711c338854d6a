package dev.granita.os;

import com.oracle.truffle.api.TruffleSafepoint;
import java.nio.ByteBuffer;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Both ends of a socket pair that only serves to wake a thread. A read never blocks. */
public final class Doorbell extends Descriptor {
  private final Semaphore rings = new Semaphore(0);
  private volatile @Nullable Doorbell listener;

  Doorbell() {}

  /** Gives the numbers of the two ends of a new one. */
  public static int[] open(DescriptorTable descriptors) throws ErrnoException {
    Doorbell bell = new Doorbell();
    return new int[] {descriptors.add(bell), descriptors.add(bell)};
  }

  void ring() {
    rings.release();
    Doorbell other = listener;
    if (other != null) {
      other.ring();
    }
  }

  void forwardTo(Doorbell other) {
    listener = other;
  }

  boolean isRung() {
    return rings.availablePermits() > 0;
  }

  void await() {
    TruffleSafepoint.setBlockedThreadInterruptible(null, Semaphore::acquire, rings);
  }

  @Override
  public int read(ByteBuffer into) throws ErrnoException {
    if (rings.drainPermits() == 0) {
      throw new ErrnoException(Errno.EAGAIN);
    }
    into.put((byte) 0);
    return 1;
  }

  @Override
  public int write(ByteBuffer from) {
    int count = from.remaining();
    from.position(from.limit());
    ring();
    return count;
  }

  @Override
  public FileStatus status() {
    return FileStatus.emulated(FileStatus.FIFO | 0600, 0);
  }
}
