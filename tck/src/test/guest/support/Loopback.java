package guest.support;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;

/** The two ends of a TCP connection on this machine. Both block. */
public record Loopback(SocketChannel client, SocketChannel server) implements AutoCloseable {
  /** The loopback address, with a port that the system picks. */
  public static final InetSocketAddress ANY_PORT =
      new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

  public static Loopback connect() throws IOException {
    try (var listener = ServerSocketChannel.open().bind(ANY_PORT)) {
      return new Loopback(SocketChannel.open(listener.getLocalAddress()), listener.accept());
    }
  }

  public static ByteBuffer bytes(String text) {
    return ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8));
  }

  /** What has been put in the buffer. */
  public static String text(ByteBuffer filled) {
    return StandardCharsets.UTF_8.decode(filled.flip()).toString();
  }

  @Override
  public void close() throws IOException {
    client.close();
    server.close();
  }
}
