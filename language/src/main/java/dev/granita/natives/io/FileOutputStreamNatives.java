package dev.granita.natives.io;

import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.OpenFlags;
import dev.granita.vm.Jvm;

/** The descriptor knows whether it appends, so the writes ignore that argument. */
@Natives("java/io/FileOutputStream")
final class FileOutputStreamNatives {
  private final FileStreams streams;

  FileOutputStreamNatives(Jvm jvm) {
    streams = new FileStreams(jvm, "java/io/FileOutputStream");
  }

  @Native
  void open0(GuestObject stream, String path, boolean append) {
    streams.open(
        stream,
        path,
        OpenFlags.WRITE_ONLY | OpenFlags.CREATE | (append ? OpenFlags.APPEND : OpenFlags.TRUNCATE));
  }

  @Native
  void write(GuestObject stream, int value, boolean append) {
    streams.write(stream, value);
  }

  @Native
  void writeBytes(GuestObject stream, byte[] bytes, int offset, int length, boolean append) {
    streams.write(stream, bytes, offset, length);
  }
}
