package guest.network;

import static guest.support.Loopback.bytes;
import static guest.support.Loopback.text;
import static java.net.StandardProtocolFamily.UNIX;

import guest.support.Cases;
import java.io.IOException;
import java.net.SocketAddress;
import java.net.StandardSocketOptions;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import jdk.net.ExtendedSocketOptions;

/** Sockets whose addresses are files. */
public class UnixDomain {
  public static void main(String[] arguments) throws Exception {
    Path directory = Files.createTempDirectory("unix");
    var address = UnixDomainSocketAddress.of(directory.resolve("a b"));
    var clientAddress = UnixDomainSocketAddress.of(directory.resolve("client"));
    Cases.attempt("connect to nothing", () -> SocketChannel.open(address));
    try (var listener = ServerSocketChannel.open(UNIX).bind(address)) {
      Cases.once("bound", () -> listener.getLocalAddress().equals(address));
      Cases.attempt("bind again", () -> bindAndClose(address));
      Cases.attempt("long path", () -> bindAndClose(UnixDomainSocketAddress.of("x".repeat(107))));
      converse(listener, directory);
      select(listener, clientAddress);
      waitInVirtualThread(listener);
    }
    Cases.attempt("connect to a closed socket", () -> SocketChannel.open(address));
    Files.delete(address.getPath());
    Files.delete(clientAddress.getPath());
    Files.delete(directory);
  }

  private static void bindAndClose(SocketAddress address) throws IOException {
    try (var listener = ServerSocketChannel.open(UNIX)) {
      listener.bind(address);
    }
  }

  private static void converse(ServerSocketChannel listener, Path ownFile) throws IOException {
    try (var client = SocketChannel.open(listener.getLocalAddress());
        var server = listener.accept()) {
      Cases.once("unnamed", () -> Cases.all(client.getLocalAddress(), server.getRemoteAddress()));
      client.write(new ByteBuffer[] {bytes("one "), bytes("two")});
      Cases.once("available", Channels.newInputStream(server)::available);
      Cases.once("read", () -> read(server));
      Cases.once(
          "peer",
          () ->
              server
                  .getOption(ExtendedSocketOptions.SO_PEERCRED)
                  .user()
                  .equals(Files.getOwner(ownFile)));
      client.setOption(StandardSocketOptions.SO_SNDBUF, 1 << 14);
      Cases.once("send buffer", () -> client.getOption(StandardSocketOptions.SO_SNDBUF));
      client.shutdownOutput();
      Cases.once("end", () -> server.read(ByteBuffer.allocate(1)));
    }
  }

  private static void select(ServerSocketChannel listener, SocketAddress own) throws IOException {
    try (var selector = Selector.open();
        var client = SocketChannel.open(UNIX).bind(own)) {
      listener.configureBlocking(false).register(selector, SelectionKey.OP_ACCEPT);
      Cases.once("nobody yet", () -> Cases.all(selector.selectNow(), listener.accept()));
      client.configureBlocking(false);
      Cases.once("connect", () -> client.connect(listener.getLocalAddress()));
      Cases.once("acceptable", selector::select);
      try (var server = listener.accept()) {
        Cases.once("named client", () -> server.getRemoteAddress().equals(own));
      }
    }
    listener.configureBlocking(true);
  }

  private static void waitInVirtualThread(ServerSocketChannel listener) throws Exception {
    try (var client = SocketChannel.open(listener.getLocalAddress());
        var server = listener.accept()) {
      Thread reader = Thread.startVirtualThread(() -> Cases.once("virtual", () -> read(server)));
      while (reader.getState() != Thread.State.WAITING) {
        Thread.sleep(1);
      }
      client.write(bytes("late"));
      reader.join();
    }
  }

  private static String read(SocketChannel channel) throws IOException {
    ByteBuffer buffer = ByteBuffer.allocate(16);
    channel.read(buffer);
    return text(buffer);
  }
}
