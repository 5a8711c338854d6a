package dev.granita.natives.nio;

import com.oracle.truffle.api.TruffleSafepoint;
import dev.granita.model.Execution;
import dev.granita.os.Errno;
import dev.granita.os.ErrnoException;
import java.nio.ByteBuffer;

/** Moves bytes between descriptors without passing them through the guest, as {@code sendfile}. */
final class Transfer {
  private static final int CHUNK_BYTES = 1 << 16;

  /** Reads or writes a chunk, given how many bytes went before it. */
  interface End {
    int move(ByteBuffer chunk, long done) throws ErrnoException;
  }

  private Transfer() {}

  /**
   * Gives the number of bytes moved: less than {@code most} at the source's end, or if the target
   * takes no more for now.
   */
  static long copy(long most, End source, End target) throws ErrnoException {
    ByteBuffer chunk = ByteBuffer.allocate(Math.clamp(most, 0, CHUNK_BYTES));
    long done = 0;
    while (done < most) {
      chunk.clear().limit((int) Math.min(most - done, CHUNK_BYTES));
      if (source.move(chunk, done) == 0) {
        break;
      }
      try {
        done += target.move(chunk.flip(), done);
      } catch (ErrnoException e) {
        if (done == 0 || (e.errno() != Errno.EAGAIN && e.errno() != Errno.EINTR)) {
          throw e;
        }
      }
      if (chunk.hasRemaining()) {
        break;
      }
      TruffleSafepoint.poll(Execution.current().site);
    }
    return done;
  }
}
