package dev.granita.natives.net;

import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.io.NativeMemory;
import dev.granita.natives.nio.ChannelCalls;
import dev.granita.os.DatagramSocket;
import dev.granita.vm.Jvm;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;

@Natives("sun/nio/ch/DatagramChannelImpl")
final class DatagramChannelNatives {
  private final SocketCalls sockets;
  private final ChannelCalls calls;
  private final NativeMemory memory;

  DatagramChannelNatives(Jvm jvm) {
    sockets = new SocketCalls(jvm);
    calls = ChannelCalls.withUnreachablePorts(jvm, SocketCalls::failure);
    memory = new NativeMemory(jvm);
  }

  @Native
  void disconnect0(GuestObject fd, boolean ipv6) {
    sockets.run(fd, DatagramSocket.class, DatagramSocket::disconnect);
  }

  @Native
  int receive0(GuestObject fd, long address, int length, long senderAddress, boolean connected) {
    return (int)
        calls.call(
            fd,
            socket -> {
              ByteBuffer into = memory.target(address, length);
              InetSocketAddress sender = SocketCalls.as(DatagramSocket.class, socket).receive(into);
              SocketAddressNatives.encode(
                  sender, memory.target(senderAddress, SocketAddressNatives.sizeofSockAddr6()));
              return into.position();
            });
  }

  @Native
  int send0(GuestObject fd, long address, int length, long targetAddress, int targetLength) {
    InetSocketAddress target =
        SocketAddressNatives.decode(memory.source(targetAddress, targetLength));
    return (int)
        calls.call(
            fd,
            socket ->
                SocketCalls.as(DatagramSocket.class, socket)
                    .send(memory.source(address, length), target));
  }
}
