package guest.network;

import guest.support.Cases;
import guest.support.Loopback;
import guest.support.Threads;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketAddress;
import java.util.Arrays;

/** Blocking sockets: data, timeouts, half-close, resets and the errors of bind and connect. */
public class Sockets {
  public static void main(String[] args) throws Exception {
    try (var listener = new ServerSocket(0, 5, Loopback.ANY_PORT.getAddress())) {
      conversation(listener);
      bulk(listener);
      reset(listener);
      Cases.attempt(
          "port in use",
          () -> {
            try (var other = new ServerSocket()) {
              other.bind(listener.getLocalSocketAddress());
            }
          });
      listener.setSoTimeout(10);
      Cases.once("accept times out", listener::accept);
    }
    refusal();
    portIsFreeAtOnce();
  }

  private static Socket connect(ServerSocket listener) throws IOException {
    var client = new Socket(Proxy.NO_PROXY);
    client.connect(listener.getLocalSocketAddress(), 60_000);
    return client;
  }

  private static void conversation(ServerSocket listener) throws Exception {
    try (Socket client = connect(listener);
        Socket server = listener.accept()) {
      Cases.once(
          "addresses",
          () ->
              Cases.all(
                  server.getInetAddress(),
                  client.getLocalAddress(),
                  server.getPort() == client.getLocalPort(),
                  server.getLocalPort() == listener.getLocalPort()));
      InputStream in = server.getInputStream();
      server.setSoTimeout(10);
      Cases.once("read times out", in::read);
      server.setSoTimeout(0);
      client.getOutputStream().write(new byte[] {1, 2, 3});
      Cases.once(
          "read, then available", () -> Cases.all(in.read(), in.available(), in.readNBytes(2)));
      server.setOOBInline(true);
      client.sendUrgentData(7);
      Cases.once("urgent data", () -> Cases.all(server.getOOBInline(), in.read()));
      OutputStream out = client.getOutputStream();
      client.shutdownOutput();
      Cases.once("after the peer's half-close", in::read);
      Cases.attempt("write after half-close", () -> out.write(0));
      server.getOutputStream().write(9);
      InputStream back = client.getInputStream();
      Cases.once("the other way", back::read);
      client.shutdownInput();
      Cases.once("input shut", () -> Cases.all(back.read(), back.available()));
    }
  }

  /** More than the buffers hold, so that both sides wait. */
  private static void bulk(ServerSocket listener) throws Exception {
    byte[] sent = new byte[1 << 19];
    for (int i = 0; i < sent.length; i += 251) {
      sent[i] = (byte) i;
    }
    try (Socket client = connect(listener);
        Socket server = listener.accept()) {
      client.setSendBufferSize(1 << 16);
      var reader = Threads.start(() -> Arrays.equals(sent, server.getInputStream().readAllBytes()));
      client.getOutputStream().write(sent);
      client.shutdownOutput();
      Cases.once("bulk", reader::result);
    }
  }

  private static void reset(ServerSocket listener) throws Exception {
    try (Socket client = connect(listener)) {
      try (Socket server = listener.accept()) {
        server.setSoLinger(true, 0);
      }
      Cases.once("reset", client.getInputStream()::read);
      Cases.once("reset again", client.getInputStream()::read);
      Cases.attempt("write after reset", () -> client.getOutputStream().write(0));
    }
  }

  private static void refusal() throws Exception {
    try (var notListening = new Socket()) {
      notListening.bind(Loopback.ANY_PORT);
      for (int timeout : new int[] {0, 60_000}) {
        try (var client = new Socket(Proxy.NO_PROXY)) {
          Cases.attempt(
              "refused", () -> client.connect(notListening.getLocalSocketAddress(), timeout));
        }
      }
    }
  }

  private static void portIsFreeAtOnce() throws Exception {
    SocketAddress address = Loopback.ANY_PORT;
    for (int i = 0; i < 3; i++) {
      try (var listener = new ServerSocket()) {
        listener.bind(address);
        address = listener.getLocalSocketAddress();
        listener.setSoTimeout(1);
        Cases.once("bound again", listener::accept);
      }
    }
  }
}
