package dev.granita.natives.net;

import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.io.FileDescriptors;
import dev.granita.natives.nio.ChannelCalls;
import dev.granita.vm.Jvm;

/** Reads and writes connected UDP sockets. */
@Natives("sun/nio/ch/DatagramDispatcher")
final class DatagramDispatcherNatives {
  private final ChannelCalls calls;

  DatagramDispatcherNatives(Jvm jvm) {
    calls = DatagramChannelNatives.calls(jvm, FileDescriptors::failure);
  }

  @Native
  int read0(GuestObject fd, long address, int length) {
    return calls.read(fd, address, length);
  }

  @Native
  long readv0(GuestObject fd, long address, int count) {
    return calls.readVectors(fd, address, count);
  }

  @Native
  int write0(GuestObject fd, long address, int length) {
    return calls.write(fd, address, length);
  }

  @Native
  long writev0(GuestObject fd, long address, int count) {
    return calls.writeVectors(fd, address, count);
  }
}
