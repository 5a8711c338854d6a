package dev.granita.natives.io;

import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.Descriptor;
import dev.granita.os.OpenFlags;
import dev.granita.vm.Jvm;

@Natives("java/io/RandomAccessFile")
final class RandomAccessFileNatives {
  // The class's own bits for the mode.
  private static final int READ_WRITE = 2;
  private static final int SYNC = 4;
  private static final int DATA_SYNC = 8;

  private final FileStreams streams;

  RandomAccessFileNatives(Jvm jvm) {
    streams = new FileStreams(jvm, "java/io/RandomAccessFile");
  }

  @Native
  void open0(GuestObject file, String path, int mode) {
    int flags =
        (mode & READ_WRITE) != 0 ? OpenFlags.READ_WRITE | OpenFlags.CREATE : OpenFlags.READ_ONLY;
    flags |= (mode & SYNC) != 0 ? OpenFlags.SYNC : 0;
    flags |= (mode & DATA_SYNC) != 0 ? OpenFlags.DATA_SYNC : 0;
    streams.open(file, path, flags);
  }

  @Native
  int read0(GuestObject file) {
    return streams.read(file);
  }

  @Native
  int readBytes0(GuestObject file, byte[] bytes, int offset, int length) {
    return streams.read(file, bytes, offset, length);
  }

  @Native
  void write0(GuestObject file, int value) {
    streams.write(file, value);
  }

  @Native
  void writeBytes0(GuestObject file, byte[] bytes, int offset, int length) {
    streams.write(file, bytes, offset, length);
  }

  @Native
  long getFilePointer(GuestObject file) {
    return streams.call(file, Descriptor::position);
  }

  @Native
  void seek0(GuestObject file, long position) {
    streams.call(file, descriptor -> descriptor.seek(position));
  }

  @Native
  long length0(GuestObject file) {
    return streams.call(file, Descriptor::size);
  }

  @Native
  void setLength0(GuestObject file, long length) {
    streams.call(
        file,
        descriptor -> {
          descriptor.setSize(length);
          return descriptor.seek(Math.min(descriptor.position(), length));
        });
  }
}
