package dev.granita.tck.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Pipe;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.concurrent.Callable;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.io.IOAccess;
import org.junit.jupiter.api.Test;

class SocketPermissionTest {
  static final class Program {
    public static void main(String[] arguments) {
      InetAddress loopback = InetAddress.getLoopbackAddress();
      attempt(SocketChannel::open);
      attempt(() -> new ServerSocket(0, 1, loopback));
      attempt(() -> new DatagramSocket(0, loopback));
      // With the permission, this would be "localhost".
      attempt(() -> InetAddress.getAllByName("127.0.0.1")[0].getHostName());
      attempt(NetworkInterface::networkInterfaces);
      attempt(() -> InetAddress.getAllByName("localhost")[0]);
      attempt(() -> SocketChannel.open(StandardProtocolFamily.UNIX));
      attempt(() -> Pipe.open().source().isOpen());
      attempt(() -> Selector.open().select(1));
    }

    private static void attempt(Callable<?> action) {
      try {
        System.out.println(action.call());
      } catch (Exception e) {
        System.out.println(e);
      }
    }
  }

  static final class FileProgram {
    public static void main(String[] arguments) {
      Program.attempt(() -> SocketChannel.open(UnixDomainSocketAddress.of("absent.socket")));
    }
  }

  @Test
  void aUnixDomainSocketNeedsTheHostsFilesToo() {
    var output = new ByteArrayOutputStream();
    try (Context context =
        Embedding.newContext(output).option("engine.Compilation", "false").build()) {
      assertEquals(0, Embedding.launch(context, FileProgram.class));
    }
    assertEquals("java.net.BindException: Permission denied\n", output.toString(UTF_8));
  }

  @Test
  void withoutThePermissionOnlyWhatStaysInTheContextWorks() {
    var output = new ByteArrayOutputStream();
    try (Context context =
        Embedding.newContext(output)
            .allowIO(IOAccess.newBuilder().allowHostFileAccess(true).build())
            .option("engine.Compilation", "false")
            .build()) {
      assertEquals(0, Embedding.launch(context, Program.class));
    }
    assertEquals(
        """
        java.net.SocketException: Permission denied
        java.net.SocketException: Permission denied
        java.net.SocketException: Permission denied
        127.0.0.1
        java.net.SocketException: Permission denied
        localhost/127.0.0.1
        java.net.SocketException: Permission denied
        true
        0
        """,
        output.toString(UTF_8));
  }
}
