package guest.network;

import static guest.support.Loopback.bytes;
import static guest.support.Loopback.text;
import static java.net.StandardSocketOptions.IP_MULTICAST_IF;

import guest.support.Cases;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.MulticastSocket;
import java.net.NetworkInterface;
import java.net.SocketAddress;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.MembershipKey;
import java.util.List;

/** Groups on the loopback interface. No datagram leaves the machine. */
public class MulticastGroups {
  private static final InetAddress SELF = InetAddress.ofLiteral("127.0.0.1");
  private static final InetAddress GROUP = InetAddress.ofLiteral("239.255.71.1");

  public static void main(String[] arguments) throws Exception {
    NetworkInterface loop = NetworkInterface.getByInetAddress(SELF);
    try (var sender = DatagramChannel.open(StandardProtocolFamily.INET);
        var receiver = DatagramChannel.open(StandardProtocolFamily.INET)) {
      Cases.once("default interface", () -> sender.getOption(IP_MULTICAST_IF));
      sender.bind(new InetSocketAddress(SELF, 0));
      sender.setOption(IP_MULTICAST_IF, loop).setOption(StandardSocketOptions.IP_MULTICAST_TTL, 0);
      Cases.once("chosen interface", () -> sender.getOption(IP_MULTICAST_IF));
      receiver.bind(new InetSocketAddress(GROUP, 0));
      SocketAddress target = receiver.getLocalAddress();

      MembershipKey key = receiver.join(GROUP, loop);
      sender.send(bytes("joined"), target);
      Cases.once("member", () -> receive(receiver));
      key.block(SELF);
      sender.send(bytes("blocked"), target);
      key.unblock(SELF);
      sender.send(bytes("unblocked"), target);
      Cases.once("after a block", () -> receive(receiver));
      key.drop();
      sender.send(bytes("dropped"), target);
      receiver.join(GROUP, loop, SELF);
      sender.send(bytes("one source"), target);
      Cases.once("after a drop", () -> receive(receiver));
    }
    try (var socket = new MulticastSocket(null)) {
      socket.setNetworkInterface(loop);
      Cases.once("classic interface", socket::getNetworkInterface);
      for (InetAddress address : List.of(GROUP, InetAddress.ofLiteral("ff01::71"))) {
        var group = new InetSocketAddress(address, 0);
        Cases.attempt("join " + address, () -> socket.joinGroup(group, loop));
        Cases.attempt("join again", () -> socket.joinGroup(group, loop));
        Cases.attempt("leave", () -> socket.leaveGroup(group, loop));
      }
    }
  }

  private static String receive(DatagramChannel channel) throws IOException {
    ByteBuffer buffer = ByteBuffer.allocate(16);
    channel.receive(buffer);
    return text(buffer);
  }
}
