package guest.network;

import guest.support.Cases;
import guest.support.Loopback;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousChannelGroup;
import java.nio.channels.AsynchronousServerSocketChannel;
import java.nio.channels.AsynchronousSocketChannel;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Asynchronous channels, which use one-shot events. */
public class AsynchronousChannels {
  public static void main(String[] args) throws Exception {
    var group = AsynchronousChannelGroup.withFixedThreadPool(2, Thread::new);
    try (var listener = AsynchronousServerSocketChannel.open(group).bind(Loopback.ANY_PORT);
        var client = AsynchronousSocketChannel.open(group)) {
      var accepted = listener.accept();
      client.connect(listener.getLocalAddress()).get();
      try (var server = accepted.get()) {
        for (String text : List.of("one", "two")) {
          ByteBuffer into = ByteBuffer.allocate(9);
          Future<Integer> read = server.read(into);
          Cases.once(
              text,
              () ->
                  Cases.all(
                      read.isDone(),
                      client.write(Loopback.bytes(text)).get(),
                      read.get(),
                      Loopback.text(into)));
        }
        Future<Integer> read = server.read(ByteBuffer.allocate(1));
        server.close();
        Cases.once("closed", read::get);
        Cases.once("end", client.read(ByteBuffer.allocate(1))::get);
      }
    }
    try (var notListening = AsynchronousSocketChannel.open(group).bind(Loopback.ANY_PORT);
        var client = AsynchronousSocketChannel.open(group)) {
      Cases.once("refused", client.connect(notListening.getLocalAddress())::get);
    }
    group.shutdown();
    Cases.once("terminated", () -> group.awaitTermination(1, TimeUnit.MINUTES));
  }
}
