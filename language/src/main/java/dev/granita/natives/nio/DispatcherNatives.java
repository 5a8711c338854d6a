package dev.granita.natives.nio;

import dev.granita.model.GuestException;
import dev.granita.model.GuestObject;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.io.FileDescriptors;
import dev.granita.natives.io.NativeMemory;
import dev.granita.os.Errno;
import dev.granita.os.ErrnoException;
import dev.granita.vm.Jvm;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Reads and writes files, pipes, TCP sockets and connected UDP sockets. */
@Natives({
  "sun/nio/ch/UnixFileDispatcherImpl",
  "sun/nio/ch/SocketDispatcher",
  "sun/nio/ch/DatagramDispatcher"
})
final class DispatcherNatives {
  /** A {@code struct iovec} is an address and a length. */
  private static final long VECTOR_BYTES = 2 * Long.BYTES;

  private final NativeMemory memory;
  private final ChannelCalls reading;
  private final ChannelCalls writing;

  DispatcherNatives(Jvm jvm) {
    memory = new NativeMemory(jvm);
    reading = ChannelCalls.withUnreachablePorts(jvm, DispatcherNatives::readFailure);
    writing = ChannelCalls.withUnreachablePorts(jvm, FileDescriptors::failure);
  }

  @Native
  int read0(GuestObject fd, long address, int length) {
    return (int)
        ChannelCalls.orEnd(reading.call(fd, from -> from.read(memory.target(address, length))));
  }

  @Native
  long readv0(GuestObject fd, long address, int count) {
    return ChannelCalls.orEnd(reading.call(fd, from -> from.read(buffers(address, count, true))));
  }

  @Native
  int write0(GuestObject fd, long address, int length) {
    return (int) writing.call(fd, to -> to.write(memory.source(address, length)));
  }

  @Native
  long writev0(GuestObject fd, long address, int count) {
    return writing.call(fd, to -> to.write(buffers(address, count, false)));
  }

  private static GuestException readFailure(ErrnoException error) {
    return error.errno() == Errno.ECONNRESET
        ? Throw.of("sun/net/ConnectionResetException", "Connection reset")
        : FileDescriptors.failure(error);
  }

  private ByteBuffer[] buffers(long address, int count, boolean writable) {
    ByteBuffer vectors =
        memory.source(address, count * VECTOR_BYTES).order(ByteOrder.nativeOrder());
    ByteBuffer[] buffers = new ByteBuffer[count];
    for (int i = 0; i < count; i++) {
      long start = vectors.getLong();
      int length = (int) vectors.getLong();
      buffers[i] = writable ? memory.target(start, length) : memory.source(start, length);
    }
    return buffers;
  }
}
