package dev.granita.os;

import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.util.Set;

/** An open directory. Programs open one to change its attributes, or to make a rename durable. */
final class Directory extends NamedFile {
  Directory(Location location, FileStatus status) {
    super(location, status);
  }

  @Override
  public int read(ByteBuffer into) throws ErrnoException {
    throw new ErrnoException(Errno.EISDIR);
  }

  @Override
  public int readAt(ByteBuffer into, long offset) throws ErrnoException {
    return read(into);
  }

  @Override
  public int write(ByteBuffer from) throws ErrnoException {
    throw new ErrnoException(Errno.EBADF);
  }

  @Override
  public boolean isDirectory() {
    return true;
  }

  @Override
  public long position() {
    return 0;
  }

  @Override
  public void sync(boolean metadata) throws ErrnoException {
    if (location.backEnd() instanceof HostBackEnd host) {
      SeekableByteChannel opened = HostCall.get(() -> host.open(location.path(), Set.of()));
      Descriptor file = new RegularFile(location, whenOpened, OpenFlags.READ_ONLY, opened);
      try {
        file.sync(metadata);
      } finally {
        file.close();
      }
    }
  }
}
