package guest.network;

import guest.support.Cases;
import guest.support.Loopback;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.Pipe;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Channels that do not block, pipes, and what selectors say of them. */
public class Selectors {
  public static void main(String[] args) throws Exception {
    try (var selector = Selector.open()) {
      Cases.once("nothing", () -> Cases.all(selector.selectNow(), selector.select(5)));
      selector.wakeup().wakeup();
      Cases.once("woken", () -> Cases.all(selector.select(), selector.select(5)));
      connecting(selector);
      refused(selector);
      levels(selector);
      pipes(selector);
    }
    transfer();
  }

  private static List<Integer> now(Selector selector) throws IOException {
    List<Integer> ready = new ArrayList<>();
    selector.selectNow(key -> ready.add(key.readyOps()));
    return ready;
  }

  private static List<Integer> await(Selector selector) throws IOException {
    List<Integer> ready = new ArrayList<>();
    selector.select(key -> ready.add(key.readyOps()));
    return ready;
  }

  private static void connecting(Selector selector) throws Exception {
    try (var listener = ServerSocketChannel.open().bind(Loopback.ANY_PORT);
        var client = SocketChannel.open()) {
      listener.configureBlocking(false).register(selector, SelectionKey.OP_ACCEPT);
      Cases.once("no client", () -> Cases.all(listener.accept(), now(selector)));
      client.configureBlocking(false);
      client.connect(listener.getLocalAddress());
      Cases.once("a client", () -> await(selector));
      try (var server = listener.accept()) {
        Cases.once("accepted", () -> Cases.all(server.isBlocking(), now(selector)));
        client.register(selector, SelectionKey.OP_CONNECT | SelectionKey.OP_WRITE);
        await(selector);
        Cases.once("connected", () -> Cases.all(client.finishConnect(), now(selector)));
      }
    }
  }

  private static void refused(Selector selector) throws Exception {
    try (var notListening = SocketChannel.open().bind(Loopback.ANY_PORT);
        var client = SocketChannel.open()) {
      client.configureBlocking(false).register(selector, SelectionKey.OP_CONNECT);
      Cases.attempt(
          "refused",
          () -> {
            client.connect(notListening.getLocalAddress());
            await(selector);
            client.finishConnect();
          });
    }
  }

  private static void levels(Selector selector) throws Exception {
    try (var ends = Loopback.connect()) {
      SocketChannel server = ends.server();
      SelectionKey key = server.configureBlocking(false).register(selector, SelectionKey.OP_READ);
      Cases.once("empty", () -> Cases.all(server.read(ByteBuffer.allocate(1)), now(selector)));
      ends.client()
          .write(
              new ByteBuffer[] {Loopback.bytes("ab"), Loopback.bytes(""), Loopback.bytes("cde")});
      Cases.once("stays ready", () -> Cases.all(await(selector), now(selector), now(selector)));
      ByteBuffer[] parts = {ByteBuffer.allocate(1), ByteBuffer.allocateDirect(3)};
      Cases.once(
          "scattered", () -> Cases.all(server.read(parts), Loopback.text(parts[1]), now(selector)));
      Cases.once("drained", () -> Cases.all(server.read(ByteBuffer.allocate(9)), now(selector)));

      key.interestOps(SelectionKey.OP_WRITE);
      Cases.once("room", () -> now(selector));
      long written = 0;
      ByteBuffer block = ByteBuffer.allocateDirect(1 << 20);
      for (int count; (count = server.write(block.clear())) > 0; ) {
        written += count;
      }
      while (written > 0) {
        written -= ends.client().read(block.clear());
      }
      Cases.once("room again", () -> await(selector));
      key.interestOps(SelectionKey.OP_READ);
      ends.client().close();
      Cases.once("end", () -> Cases.all(await(selector), server.read(block.clear())));
    }
  }

  private static void pipes(Selector selector) throws Exception {
    Pipe pipe = Pipe.open();
    ByteBuffer block = ByteBuffer.allocate(100_000);
    try (var source = pipe.source()) {
      try (var sink = pipe.sink()) {
        source.configureBlocking(false).register(selector, SelectionKey.OP_READ);
        sink.configureBlocking(false).register(selector, SelectionKey.OP_WRITE);
        Cases.once("empty pipe", () -> Cases.all(source.read(block), now(selector)));
        Cases.once(
            "full pipe", () -> Cases.all(sink.write(block), sink.write(block), now(selector)));
        Cases.once("emptied pipe", () -> Cases.all(source.read(block.clear()), now(selector)));
      }
      Cases.once("pipe's end", () -> Cases.all(await(selector), source.read(block)));
    }
    pipe = Pipe.open();
    pipe.source().close();
    try (var sink = pipe.sink()) {
      Cases.once("broken pipe", () -> sink.write(block));
    }
  }

  /** The file is larger than the pipe, which must take a part and lose nothing. */
  private static void transfer() throws Exception {
    Path path = Files.write(Files.createTempFile("transfer", null), new byte[100_000]);
    Pipe pipe = Pipe.open();
    try (var file = FileChannel.open(path);
        var source = pipe.source();
        var sink = pipe.sink();
        var ends = Loopback.connect()) {
      sink.configureBlocking(false);
      long sent = file.transferTo(0, file.size(), sink);
      Cases.once(
          "to a pipe",
          () -> sent < file.size() && sent == source.read(ByteBuffer.allocate(100_000)));
      Cases.once(
          "to a socket",
          () ->
              Cases.all(
                  file.transferTo(10, 20, ends.client()),
                  ends.server().read(ByteBuffer.allocate(99))));
    } finally {
      Files.delete(path);
    }
  }
}
