package dev.granita.natives.net;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.DescriptorTable;
import dev.granita.os.ErrnoException;
import dev.granita.os.StreamSocket;
import dev.granita.vm.Jvm;

@Natives("sun/nio/ch/UnixAsynchronousSocketChannelImpl")
final class AsynchronousSocketNatives {
  private final DescriptorTable table;

  AsynchronousSocketNatives(Jvm jvm) {
    table = jvm.os().descriptors();
  }

  /** Throws if the connection has failed. */
  @Native
  void checkConnect(int number) {
    try {
      SocketCalls.as(StreamSocket.class, table.get(number)).awaitConnection(0);
    } catch (ErrnoException e) {
      throw SocketCalls.failure(e);
    }
  }
}
