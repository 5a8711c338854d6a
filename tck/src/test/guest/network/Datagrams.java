package guest.network;

import guest.support.Cases;
import guest.support.Loopback;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.SocketAddress;
import java.net.StandardProtocolFamily;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.List;

/** UDP, through both of its APIs. */
public class Datagrams {
  public static void main(String[] args) throws Exception {
    try (var one = DatagramChannel.open().bind(Loopback.ANY_PORT);
        var other = DatagramChannel.open(StandardProtocolFamily.INET).bind(Loopback.ANY_PORT)) {
      for (String text : List.of("ping", "", "longer than the buffer")) {
        ByteBuffer into = ByteBuffer.allocate(8);
        Cases.once(
            "datagram",
            () ->
                Cases.all(
                    one.send(Loopback.bytes(text), other.getLocalAddress()),
                    other.receive(into).equals(one.getLocalAddress()),
                    Loopback.text(into)));
      }
      Cases.once("too long", () -> one.send(ByteBuffer.allocate(70_000), other.getLocalAddress()));
      connected(one, other);
    }
    try (var socket = new DatagramSocket(Loopback.ANY_PORT)) {
      var packet = new DatagramPacket(new byte[4], 4);
      socket.setSoTimeout(10);
      Cases.attempt("timeout", () -> socket.receive(packet));
      socket.setSoTimeout(60_000);
      socket.send(new DatagramPacket(new byte[] {1, 2}, 2, socket.getLocalSocketAddress()));
      socket.receive(packet);
      Cases.once(
          "packet", () -> Cases.all(packet.getAddress(), packet.getLength(), packet.getData()));
    }
  }

  private static void connected(DatagramChannel one, DatagramChannel other) throws Exception {
    one.connect(other.getLocalAddress());
    other.connect(one.getLocalAddress());
    ByteBuffer[] parts = {ByteBuffer.allocate(1), ByteBuffer.allocate(9)};
    Cases.once(
        "vectors",
        () ->
            Cases.all(
                one.write(new ByteBuffer[] {Loopback.bytes("ab"), Loopback.bytes("cd")}),
                other.read(parts),
                Loopback.text(parts[1])));

    // A connected socket refuses everyone but its peer.
    try (var stranger =
        DatagramChannel.open().bind(Loopback.ANY_PORT).connect(other.getLocalAddress())) {
      stranger.write(Loopback.bytes("?"));
      Cases.once("unreachable", () -> stranger.read(ByteBuffer.allocate(1)));
    }
    SocketAddress before = other.getLocalAddress();
    Cases.once("disconnected", () -> other.disconnect().getLocalAddress().equals(before));
    try (var selector = Selector.open()) {
      other.configureBlocking(false).register(selector, SelectionKey.OP_READ);
      Cases.once(
          "nothing yet", () -> Cases.all(other.receive(parts[0].clear()), selector.selectNow()));
      one.write(Loopback.bytes("x"));
      Cases.once("selected", selector::select);
    }
  }
}
