package dev.granita.os;

import static java.net.StandardProtocolFamily.INET;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.io.IOAccess;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What only the host can see or do to a guest's sockets. */
class SocketTest extends SystemCallTest {
  private ListeningSocket listener;
  private StreamSocket client;
  private StreamSocket server;

  @BeforeEach
  void connect() throws ErrnoException {
    start(Context.newBuilder().allowIO(IOAccess.ALL), false);
    listener = (ListeningSocket) os.descriptors().get(os.network().newListeningSocket(INET));
    listener.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    client = (StreamSocket) os.descriptors().get(os.network().newStreamSocket(INET));
    client.connect(listener.localAddress());
    server = (StreamSocket) os.descriptors().get(os.network().accept(listener));
  }

  @Test
  void aHostInterruptClosesNothing() throws ErrnoException {
    Thread.currentThread().interrupt();
    assertEquals(0, server.poll(Pollable.IN, 1));
    Thread.currentThread().interrupt();
    client.write(bytes("still open"));
    assertEquals("still open", read(server, 99));
    Thread.interrupted();
  }

  @Test
  void aSignalEndsAWait() {
    long waiting = Polling.currentThread();
    var ended = new CompletableFuture<Boolean>();
    Thread.ofPlatform()
        .start(
            () -> {
              while (!ended.isDone()) {
                os.polling().signal(waiting);
                Thread.onSpinWait();
              }
            });
    try {
      assertFails(Errno.EINTR, () -> read(server, 1));
    } finally {
      ended.complete(true);
    }
  }

  @Test
  void aOneShotEventComesOnceThroughNestedEpolls() throws ErrnoException {
    Epoll outer = (Epoll) os.descriptors().get(os.polling().newEpoll());
    Epoll inner = (Epoll) os.descriptors().get(os.polling().newEpoll());
    outer.add(inner, 1, Pollable.IN);
    inner.add(server, 2, Pollable.IN | Epoll.ONE_SHOT);
    assertEquals(List.of(), outer.await(9, 0));
    client.write(bytes("x"));
    assertEquals(List.of(new Epoll.Event(1, Pollable.IN)), outer.await(9, Pollable.FOREVER));
    assertEquals(List.of(new Epoll.Event(2, Pollable.IN)), inner.await(9, 0));
    assertEquals(List.of(), outer.await(9, 0));
    inner.modify(server, Pollable.IN | Epoll.ONE_SHOT);
    assertEquals(1, inner.await(9, 0).size());
  }

  @Test
  void closingReleasesThePortAndTheThread() throws ErrnoException, IOException {
    InetSocketAddress address = (InetSocketAddress) listener.localAddress();
    assertEquals(0, listener.poll(Pollable.IN, 1));
    assertTrue(hasSelectorThread());
    os.close();
    assertFalse(hasSelectorThread());
    try (var again = ServerSocketChannel.open()) {
      assertEquals(address, again.bind(address).getLocalAddress());
    }
  }

  private static boolean hasSelectorThread() {
    return Thread.getAllStackTraces().keySet().stream()
        .anyMatch(thread -> thread.getName().equals("granita-selector"));
  }
}
