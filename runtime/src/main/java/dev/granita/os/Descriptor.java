package dev.granita.os;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/**
 * Something that is open, and the system calls on it. Each kind overrides what it can do; the rest
 * fails as it does on Linux for a pipe.
 */
public abstract class Descriptor {
  Descriptor() {}

  /** Reads into the buffer and gives the count, which is 0 at the end. */
  public abstract int read(ByteBuffer into) throws ErrnoException;

  /** Writes all of the buffer, unless the descriptor is set not to block. */
  public abstract int write(ByteBuffer from) throws ErrnoException;

  public abstract FileStatus status() throws ErrnoException;

  /** {@code readv}. Once there are some bytes, it does not wait for more. */
  public long read(ByteBuffer[] into) throws ErrnoException {
    long total = 0;
    for (ByteBuffer part : into) {
      if (total > 0 && available() == 0) {
        break;
      }
      total += read(part);
      if (part.hasRemaining()) {
        break;
      }
    }
    return total;
  }

  /** {@code writev}. A failure after the first byte only makes the result short. */
  public long write(ByteBuffer[] from) throws ErrnoException {
    long total = 0;
    try {
      for (ByteBuffer part : from) {
        int length = part.remaining();
        int count = write(part);
        total += count;
        if (count < length) {
          break;
        }
      }
    } catch (ErrnoException e) {
      if (total == 0) {
        throw e;
      }
    }
    return total;
  }

  /** {@code pread}: leaves the position alone. */
  public int readAt(ByteBuffer into, long offset) throws ErrnoException {
    throw new ErrnoException(Errno.ESPIPE);
  }

  /** {@code pwrite}: leaves the position alone. */
  public int writeAt(ByteBuffer from, long offset) throws ErrnoException {
    throw new ErrnoException(Errno.ESPIPE);
  }

  public long position() throws ErrnoException {
    throw new ErrnoException(Errno.ESPIPE);
  }

  /** Moves to an offset from the start, and gives the new position. */
  public long seek(long offset) throws ErrnoException {
    throw new ErrnoException(Errno.ESPIPE);
  }

  public long size() throws ErrnoException {
    return status().size();
  }

  /** The kind of file, without the cost of its whole status. */
  public boolean isRegularFile() {
    return false;
  }

  public boolean isDirectory() {
    return false;
  }

  /** How much can be read without blocking. */
  public long available() throws ErrnoException {
    return 0;
  }

  /** {@code ftruncate}: cuts the file, or fills it up with zeros. */
  public void setSize(long size) throws ErrnoException {
    throw new ErrnoException(Errno.EINVAL);
  }

  /** {@code fsync}, or {@code fdatasync}. */
  public void sync(boolean metadata) throws ErrnoException {
    throw new ErrnoException(Errno.EINVAL);
  }

  /** Locks a range of bytes, or gives false if someone else holds part of it. */
  public boolean tryLock(long offset, long length, boolean shared) throws ErrnoException {
    throw new ErrnoException(Errno.ENOTSUP);
  }

  public void unlock(long offset, long length) throws ErrnoException {
    throw new ErrnoException(Errno.ENOTSUP);
  }

  /** Maps a range of the file, until the garbage collector finds the result unreachable. */
  public MemorySegment map(FileChannel.MapMode mode, long offset, long length)
      throws ErrnoException {
    throw new ErrnoException(Errno.ENODEV);
  }

  /**
   * The path by which this was opened, if it still leads here. The back ends change attributes only
   * by path, so {@code fchmod} and its like go through this.
   */
  public String path() throws ErrnoException {
    throw new ErrnoException(Errno.ENOTSUP);
  }

  void close() throws ErrnoException {}
}
