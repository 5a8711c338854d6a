package guest.network;

import guest.support.Cases;
import guest.support.Loopback;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketOption;
import java.net.StandardSocketOptions;
import java.nio.channels.DatagramChannel;
import java.nio.channels.NetworkChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import jdk.net.ExtendedSocketOptions;

/** Names, interfaces and socket options. */
public class Settings {
  public static void main(String[] args) throws Exception {
    Cases.once("localhost", () -> InetAddress.getAllByName("localhost"));
    Cases.once(
        "literals",
        () -> Cases.all(InetAddress.getByName("127.0.0.1"), InetAddress.getByName("::1")));
    Cases.once("reverse", InetAddress.getByName("127.0.0.1")::getHostName);

    NetworkInterface loop = NetworkInterface.getByInetAddress(InetAddress.getLoopbackAddress());
    Cases.once(
        "interface",
        () ->
            Cases.all(
                loop,
                loop.isUp(),
                loop.isLoopback(),
                loop.isPointToPoint(),
                loop.isVirtual(),
                loop.supportsMulticast(),
                loop.getMTU(),
                loop.getHardwareAddress(),
                loop.getInterfaceAddresses(),
                loop.inetAddresses().toList()));
    Cases.once(
        "found",
        () ->
            Cases.all(
                NetworkInterface.getByName(loop.getName()),
                NetworkInterface.getByIndex(loop.getIndex()),
                NetworkInterface.networkInterfaces().anyMatch(loop::equals),
                NetworkInterface.getByName("no such interface")));
    Cases.once("inherited", System::inheritedChannel);

    try (var ends = Loopback.connect();
        var datagrams = DatagramChannel.open();
        var listener = ServerSocketChannel.open()) {
      SocketChannel stream = ends.client();
      change(stream, StandardSocketOptions.TCP_NODELAY, true);
      change(stream, StandardSocketOptions.SO_KEEPALIVE, true);
      change(stream, StandardSocketOptions.SO_LINGER, 0);
      change(stream, StandardSocketOptions.SO_RCVBUF, 20_000);
      change(stream, StandardSocketOptions.SO_SNDBUF, 30_000);
      change(stream, StandardSocketOptions.IP_TOS, 0x10);
      change(listener, StandardSocketOptions.SO_REUSEADDR, false);
      change(listener, StandardSocketOptions.SO_REUSEPORT, true);
      change(datagrams, StandardSocketOptions.SO_BROADCAST, true);
      change(datagrams, StandardSocketOptions.IP_MULTICAST_TTL, 3);
      change(stream, ExtendedSocketOptions.TCP_KEEPIDLE, 100);
      change(stream, ExtendedSocketOptions.TCP_KEEPINTERVAL, 20);
      change(stream, ExtendedSocketOptions.TCP_KEEPCOUNT, 4);
      change(stream, ExtendedSocketOptions.TCP_QUICKACK, false);
      change(datagrams, ExtendedSocketOptions.IP_DONTFRAGMENT, true);
      Cases.once("device queue", () -> stream.getOption(ExtendedSocketOptions.SO_INCOMING_NAPI_ID));
    }
  }

  private static <T> void change(NetworkChannel channel, SocketOption<T> option, T value) {
    Cases.once(
        option.name(),
        () ->
            Cases.all(
                channel.getOption(option), channel.setOption(option, value).getOption(option)));
  }
}
