package dev.granita.natives.io;

import dev.granita.model.GuestObject;
import dev.granita.model.Slot;
import dev.granita.model.Throw;
import dev.granita.os.Errno;
import dev.granita.os.ErrnoException;
import dev.granita.os.FileCalls;
import dev.granita.os.OpenFlags;
import dev.granita.os.OperatingSystem;
import dev.granita.vm.Jvm;
import java.nio.ByteBuffer;

/** What the three stream classes share. Each keeps a {@code FileDescriptor} in a field. */
final class FileStreams {
  private final OperatingSystem os;
  private final FileDescriptors descriptors;
  private final Slot fileDescriptor;
  private final Slot appends;

  FileStreams(Jvm jvm, String streamClass) {
    os = jvm.os();
    descriptors = new FileDescriptors(jvm);
    fileDescriptor = jvm.classes().bootClass(streamClass).slot("fd");
    appends = jvm.classes().bootClass("java/io/FileDescriptor").slot("append");
  }

  void open(GuestObject stream, String path, int flags) {
    try {
      int number = os.files().open(path, flags, FileCalls.DEFAULT_FILE_MODE);
      if (os.descriptors().get(number).isDirectory()) {
        os.descriptors().close(number);
        throw new ErrnoException(Errno.EISDIR);
      }
      Object opened = fileDescriptor.getNonNull(stream);
      descriptors.setNumber(opened, number);
      appends.setBoolean(opened, (flags & OpenFlags.APPEND) != 0);
    } catch (ErrnoException e) {
      throw Throw.of("java/io/FileNotFoundException", path + " (" + e.errno().message() + ")");
    }
  }

  int read(GuestObject stream) {
    byte[] one = new byte[1];
    return read(stream, one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  int read(GuestObject stream, byte[] bytes, int offset, int length) {
    ByteBuffer into = ByteRange.of(bytes, offset, length);
    if (length == 0) {
      return 0;
    }
    int count = (int) call(stream, file -> file.read(into));
    return count == 0 ? -1 : count;
  }

  void write(GuestObject stream, int value) {
    write(stream, new byte[] {(byte) value}, 0, 1);
  }

  void write(GuestObject stream, byte[] bytes, int offset, int length) {
    ByteBuffer from = ByteRange.of(bytes, offset, length);
    while (from.hasRemaining()) {
      call(stream, file -> file.write(from));
    }
  }

  long call(GuestObject stream, FileDescriptors.Call call) {
    Object opened = fileDescriptor.getObject(stream);
    if (opened == null || descriptors.numberOf(opened) == FileDescriptors.CLOSED) {
      throw Throw.of("java/io/IOException", "Stream Closed");
    }
    return descriptors.call(opened, call);
  }
}
