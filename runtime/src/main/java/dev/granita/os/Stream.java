package dev.granita.os;

import dev.granita.model.Execution;
import java.io.Closeable;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import org.jspecify.annotations.Nullable;

/** A descriptor with no position: one of the context's standard streams, a pipe or a terminal. */
final class Stream extends Descriptor {
  private static final int CHUNK_BYTES = 1 << 16;

  private final FileStatus status;
  private final @Nullable CancellableInput in;
  private final @Nullable OutputStream out;

  /** Null for a standard stream, which belongs to the embedder and stays open. */
  private final @Nullable Closeable owned;

  private Stream(
      FileStatus status,
      @Nullable InputStream in,
      @Nullable OutputStream out,
      @Nullable Closeable owned) {
    this.status = status;
    this.in = in == null ? null : new CancellableInput(in);
    this.out = out;
    this.owned = owned;
  }

  static Stream standard(int number, @Nullable InputStream in, @Nullable OutputStream out) {
    return new Stream(FileStatus.emulated(FileStatus.FIFO | 0600, number), in, out, null);
  }

  /** The writing end of the pipe to a child process. */
  static Stream toChild(OutputStream pipe) {
    return new Stream(FileStatus.emulated(FileStatus.FIFO | 0600, 0), null, pipe, pipe);
  }

  static Stream ofSpecialFile(FileStatus status, int flags, SeekableByteChannel channel) {
    return new Stream(
        status,
        OpenFlags.reads(flags) ? Channels.newInputStream(channel) : null,
        OpenFlags.writes(flags) ? Channels.newOutputStream(channel) : null,
        channel);
  }

  @Override
  public int read(ByteBuffer into) throws ErrnoException {
    return opened(in).read(into, Math.min(into.remaining(), CHUNK_BYTES));
  }

  @Override
  public long available() throws ErrnoException {
    return in == null ? 0 : in.available();
  }

  @Override
  public int write(ByteBuffer from) throws ErrnoException {
    OutputStream stream = opened(out);
    int count = from.remaining();
    // Always a copy: the embedder's stream must not get hold of a guest's array.
    byte[] chunk = new byte[Math.min(count, CHUNK_BYTES)];
    HostCall.run(
        () -> {
          while (from.hasRemaining()) {
            int length = Math.min(from.remaining(), chunk.length);
            from.get(chunk, 0, length);
            HostCall<Boolean> send =
                () -> {
                  stream.write(chunk, 0, length);
                  stream.flush();
                  return true;
                };
            // A pipe whose reader does not read would block a guest's thread for good.
            boolean mayHang = owned != null && Execution.currentOrNull() != null;
            var _ = mayHang ? Detached.call("granita-pipe", send::call) : send.call();
          }
        });
    return count;
  }

  @Override
  public FileStatus status() {
    return status;
  }

  @Override
  void close() throws ErrnoException {
    if (in != null) {
      in.abandon();
    }
    if (owned != null) {
      HostCall.run(owned::close);
    }
  }

  private static <T> T opened(@Nullable T direction) throws ErrnoException {
    if (direction == null) {
      throw new ErrnoException(Errno.EBADF);
    }
    return direction;
  }
}
