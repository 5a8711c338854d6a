package dev.granita.os;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.List;

/**
 * An open regular file.
 *
 * <p>A host channel closes when its thread is interrupted, which a descriptor must not do. So a
 * pending interrupt is put aside for the length of a call. One that arrives during a call does
 * close the channel: then the file is opened again and the call carries on, which works because the
 * position is kept here.
 */
final class RegularFile extends NamedFile {
  /** The host copies a heap buffer through a direct one of the same size, which it then keeps. */
  private static final int CHUNK_BYTES = 1 << 18;

  private final int flags;
  private final List<FileLock> locks = new ArrayList<>();
  private SeekableByteChannel channel;
  private long position;
  private boolean closed;

  RegularFile(Location location, FileStatus status, int flags, SeekableByteChannel channel) {
    super(location, status);
    this.flags = flags;
    this.channel = channel;
  }

  @Override
  public synchronized int read(ByteBuffer into) throws ErrnoException {
    int count = readAt(into, position);
    position += count;
    return count;
  }

  @Override
  public synchronized int write(ByteBuffer from) throws ErrnoException {
    int count = writeAt(from, position);
    position += count;
    return count;
  }

  @Override
  public int readAt(ByteBuffer into, long offset) throws ErrnoException {
    require(OpenFlags.reads(flags), Errno.EBADF);
    return transfer(into, offset, false);
  }

  @Override
  public int writeAt(ByteBuffer from, long offset) throws ErrnoException {
    require(OpenFlags.writes(flags), Errno.EBADF);
    return transfer(from, offset, true);
  }

  private int transfer(ByteBuffer buffer, long offset, boolean write) throws ErrnoException {
    int start = buffer.position();
    int end = buffer.limit();
    return uninterrupted(
        () -> {
          // The buffer's position records the progress, even of a call that an interrupt then
          // fails.
          for (int at = buffer.position(); at < end; at = buffer.position()) {
            buffer.limit(at + Math.min(end - at, CHUNK_BYTES));
            long fileOffset = offset + (at - start);
            int count = write ? writeChunk(buffer, fileOffset) : readChunk(buffer, fileOffset);
            if (count < 0) {
              break;
            }
          }
          buffer.limit(end);
          return buffer.position() - start;
        });
  }

  private int readChunk(ByteBuffer into, long offset) throws IOException {
    return channel instanceof FileChannel file
        ? file.read(into, offset)
        : channel.position(offset).read(into);
  }

  private int writeChunk(ByteBuffer from, long offset) throws IOException {
    if (appends()) {
      return channel.write(from);
    }
    return channel instanceof FileChannel file
        ? file.write(from, offset)
        : channel.position(offset).write(from);
  }

  @Override
  public synchronized long position() throws ErrnoException {
    return appends() ? size() : position;
  }

  @Override
  public synchronized long seek(long offset) throws ErrnoException {
    require(offset >= 0, Errno.EINVAL);
    position = offset;
    return offset;
  }

  @Override
  public long size() throws ErrnoException {
    return uninterrupted(() -> channel.size());
  }

  @Override
  public boolean isRegularFile() {
    return true;
  }

  @Override
  public synchronized long available() throws ErrnoException {
    return Math.max(0, size() - position);
  }

  @Override
  public FileStatus status() throws ErrnoException {
    return super.status().withSize(size());
  }

  @Override
  public synchronized void setSize(long size) throws ErrnoException {
    require(OpenFlags.writes(flags) && size >= 0, Errno.EINVAL);
    if (size > size()) {
      writeAt(ByteBuffer.allocate(1), size - 1);
    } else {
      uninterrupted(() -> channel.truncate(size));
    }
  }

  /** Other channels buffer nothing here, and have no way to reach the disk. */
  @Override
  public void sync(boolean metadata) throws ErrnoException {
    uninterrupted(
        () -> {
          if (channel instanceof FileChannel file) {
            file.force(metadata);
          }
          return true;
        });
  }

  @Override
  public boolean tryLock(long offset, long length, boolean shared) throws ErrnoException {
    require(shared ? OpenFlags.reads(flags) : OpenFlags.writes(flags), Errno.EBADF);
    return uninterrupted(
        () -> {
          try {
            FileLock lock = hostChannel().tryLock(offset, length, shared);
            return lock != null && locks.add(lock);
          } catch (OverlappingFileLockException heldByAnotherContext) {
            return false;
          }
        });
  }

  @Override
  public void unlock(long offset, long length) throws ErrnoException {
    uninterrupted(
        () -> {
          for (FileLock lock : locks) {
            if (lock.position() == offset && lock.size() == length) {
              lock.release();
            }
          }
          return locks.removeIf(lock -> !lock.isValid());
        });
  }

  @Override
  public MemorySegment map(FileChannel.MapMode mode, long offset, long length)
      throws ErrnoException {
    require(
        OpenFlags.reads(flags)
            && (mode.equals(FileChannel.MapMode.READ_ONLY) || OpenFlags.writes(flags)),
        Errno.EACCES);
    return uninterrupted(() -> hostChannel().map(mode, offset, length, Arena.ofAuto()));
  }

  @Override
  synchronized void close() throws ErrnoException {
    closed = true;
    HostCall.run(channel::close);
  }

  private boolean appends() {
    return OpenFlags.has(flags, OpenFlags.APPEND);
  }

  private FileChannel hostChannel() {
    if (channel instanceof FileChannel file) {
      return file;
    }
    throw new UnsupportedOperationException();
  }

  private synchronized <T> T uninterrupted(HostCall<T> call) throws ErrnoException {
    boolean interrupted = false;
    try {
      while (true) {
        interrupted |= Thread.interrupted();
        try {
          return HostCall.get(call);
        } catch (ErrnoException e) {
          if (closed || channel.isOpen()) {
            throw e;
          }
          reopen();
        }
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private void reopen() throws ErrnoException {
    // Locks went with the channel, and the guest must not carry on as if it held them.
    require(locks.isEmpty(), Errno.ENOLCK);
    String path = path();
    int again = flags & ~(OpenFlags.CREATE | OpenFlags.EXCLUSIVE | OpenFlags.TRUNCATE);
    channel = HostCall.get(() -> location.backEnd().open(path, OpenFlags.toOptions(again)));
  }

  private static void require(boolean condition, Errno otherwise) throws ErrnoException {
    if (!condition) {
      throw new ErrnoException(otherwise);
    }
  }
}
