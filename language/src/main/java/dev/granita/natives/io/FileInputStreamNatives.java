package dev.granita.natives.io;

import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.Descriptor;
import dev.granita.os.ErrnoException;
import dev.granita.os.OpenFlags;
import dev.granita.vm.Jvm;

@Natives("java/io/FileInputStream")
final class FileInputStreamNatives {
  private final FileStreams streams;
  private final FileDescriptors descriptors;

  FileInputStreamNatives(Jvm jvm) {
    streams = new FileStreams(jvm, "java/io/FileInputStream");
    descriptors = new FileDescriptors(jvm);
  }

  @Native
  void open0(GuestObject stream, String path) {
    streams.open(stream, path, OpenFlags.READ_ONLY);
  }

  @Native
  int read0(GuestObject stream) {
    return streams.read(stream);
  }

  @Native
  int readBytes(GuestObject stream, byte[] bytes, int offset, int length) {
    return streams.read(stream, bytes, offset, length);
  }

  @Native
  long length0(GuestObject stream) {
    return streams.call(stream, Descriptor::size);
  }

  @Native
  long position0(GuestObject stream) {
    return streams.call(stream, Descriptor::position);
  }

  @Native
  long skip0(GuestObject stream, long count) {
    return streams.call(
        stream,
        file -> {
          long start = file.position();
          return file.seek(start + count) - start;
        });
  }

  @Native
  int available0(GuestObject stream) {
    return Math.clamp(streams.call(stream, Descriptor::available), 0, Integer.MAX_VALUE);
  }

  @Native
  boolean isRegularFile0(GuestObject stream, GuestObject fileDescriptor) {
    try {
      return descriptors.get(fileDescriptor).isRegularFile();
    } catch (ErrnoException closed) {
      return false;
    }
  }
}
