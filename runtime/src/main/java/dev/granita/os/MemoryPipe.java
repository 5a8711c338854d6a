package dev.granita.os;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A pipe with both ends in this context. It needs nothing from the host, and so no permission. */
final class MemoryPipe {
  private static final int CAPACITY = 1 << 16;

  final Pollable reader;
  final Pollable writer;

  /** The unread bytes lie before the position. */
  private final ByteBuffer content = ByteBuffer.allocate(CAPACITY);

  MemoryPipe(Polling polling) {
    reader = new ReadEnd(polling);
    writer = new WriteEnd(polling);
  }

  private final class ReadEnd extends Pollable {
    ReadEnd(Polling polling) {
      super(polling);
    }

    @Override
    int readiness() {
      return (content.position() > 0 ? IN : 0) | (writer.isClosed() ? HANG_UP : 0);
    }

    @Override
    public int read(ByteBuffer into) throws ErrnoException {
      return whenReady(IN, () -> take(into));
    }

    @Override
    public int write(ByteBuffer from) throws ErrnoException {
      throw new ErrnoException(Errno.EBADF);
    }

    @Override
    public long available() {
      synchronized (polling) {
        return content.position();
      }
    }

    @Override
    void close() throws ErrnoException {
      synchronized (polling) {
        super.close();
        writer.wakeWatchers();
      }
    }

    private @Nullable Integer take(ByteBuffer into) {
      synchronized (polling) {
        if (readiness() == 0) {
          return null;
        }
        int count = move(content.flip(), into);
        content.compact();
        writer.wakeWatchers();
        return count;
      }
    }
  }

  private final class WriteEnd extends Pollable {
    WriteEnd(Polling polling) {
      super(polling);
    }

    @Override
    int readiness() {
      return (content.hasRemaining() ? OUT : 0) | (reader.isClosed() ? ERROR : 0);
    }

    @Override
    public int read(ByteBuffer into) throws ErrnoException {
      throw new ErrnoException(Errno.EBADF);
    }

    @Override
    public int write(ByteBuffer from) throws ErrnoException {
      return (int) writeInParts(from.remaining(), () -> put(from));
    }

    @Override
    void close() throws ErrnoException {
      synchronized (polling) {
        super.close();
        reader.wakeWatchers();
      }
    }

    private @Nullable Long put(ByteBuffer from) throws ErrnoException {
      synchronized (polling) {
        if (reader.isClosed()) {
          throw new ErrnoException(Errno.EPIPE);
        }
        long count = move(from, content);
        reader.wakeWatchers();
        return count == 0 ? null : count;
      }
    }
  }
}
