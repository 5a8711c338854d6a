package dev.granita.natives.nio;

import com.oracle.truffle.api.TruffleSafepoint;
import dev.granita.model.Execution;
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

  /** Gives the number of bytes moved, which is less than {@code most} only at the source's end. */
  static long copy(long most, End source, End target) throws ErrnoException {
    ByteBuffer chunk = ByteBuffer.allocate(Math.clamp(most, 0, CHUNK_BYTES));
    long done = 0;
    while (done < most) {
      chunk.clear().limit((int) Math.min(most - done, CHUNK_BYTES));
      if (source.move(chunk, done) == 0) {
        break;
      }
      done += target.move(chunk.flip(), done);
      TruffleSafepoint.poll(Execution.current().site);
    }
    return done;
  }
}
