package dev.granita.os;

import java.io.InputStream;
import java.nio.ByteBuffer;

/** The reading end of the pipe from a child process. */
final class ChildOutput extends Descriptor {
  private final InputStream stream;
  private final CancellableInput input;
  private volatile boolean isHandedOver;

  ChildOutput(InputStream stream) {
    this.stream = stream;
    this.input = new CancellableInput(stream);
  }

  /** Gives the pipe to the next process of a pipeline, which keeps it open. */
  InputStream handOver() {
    isHandedOver = true;
    return stream;
  }

  @Override
  public int read(ByteBuffer into) throws ErrnoException {
    return input.read(into, into.remaining());
  }

  @Override
  public long available() {
    return input.available();
  }

  @Override
  public int write(ByteBuffer from) throws ErrnoException {
    throw new ErrnoException(Errno.EBADF);
  }

  @Override
  public FileStatus status() {
    return FileStatus.emulated(FileStatus.FIFO | 0600, 0);
  }

  @Override
  void close() throws ErrnoException {
    if (!isHandedOver) {
      HostCall.run(stream::close);
    }
  }
}
