package dev.granita.os;

import java.nio.ByteBuffer;

/** A character device. Seeking succeeds and changes nothing, and what is written is dropped. */
abstract class Device extends Descriptor {
  private final int minorNumber;

  Device(int minorNumber) {
    this.minorNumber = minorNumber;
  }

  @Override
  public final int write(ByteBuffer from) {
    int count = from.remaining();
    from.position(from.limit());
    return count;
  }

  @Override
  public final int readAt(ByteBuffer into, long offset) throws ErrnoException {
    return read(into);
  }

  @Override
  public final int writeAt(ByteBuffer from, long offset) {
    return write(from);
  }

  @Override
  public final long position() {
    return 0;
  }

  @Override
  public final long seek(long offset) {
    return 0;
  }

  @Override
  public final FileStatus status() {
    return FileStatus.emulated(FileStatus.CHARACTER_DEVICE | 0666, minorNumber);
  }
}
