package dev.granita.natives.net;

import dev.granita.model.GuestException;
import dev.granita.model.GuestObject;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.io.FileDescriptors;
import dev.granita.natives.nio.ChannelCalls;
import dev.granita.os.Errno;
import dev.granita.os.ErrnoException;
import dev.granita.vm.Jvm;

/** Reads and writes TCP sockets and pipes. */
@Natives("sun/nio/ch/SocketDispatcher")
final class SocketDispatcherNatives {
  private final ChannelCalls reading;
  private final ChannelCalls writing;

  SocketDispatcherNatives(Jvm jvm) {
    reading = new ChannelCalls(jvm, SocketDispatcherNatives::readFailure);
    writing = new ChannelCalls(jvm, FileDescriptors::failure);
  }

  @Native
  int read0(GuestObject fd, long address, int length) {
    return reading.read(fd, address, length);
  }

  @Native
  long readv0(GuestObject fd, long address, int count) {
    return reading.readVectors(fd, address, count);
  }

  @Native
  int write0(GuestObject fd, long address, int length) {
    return writing.write(fd, address, length);
  }

  @Native
  long writev0(GuestObject fd, long address, int count) {
    return writing.writeVectors(fd, address, count);
  }

  private static GuestException readFailure(ErrnoException error) {
    return error.errno() == Errno.ECONNRESET
        ? Throw.of("sun/net/ConnectionResetException", "Connection reset")
        : FileDescriptors.failure(error);
  }
}
