package dev.granita.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import org.graalvm.polyglot.Context;

/** A guest program that stays warm: for each byte that it reads, it works and prints a line. */
final class GuestWorker {
  private final Pipe requests = Pipe.open();
  private final BufferedReader replies;
  private final Thread main;

  GuestWorker(Class<?> program, String argument) throws IOException, URISyntaxException {
    Path classPath = Path.of(program.getProtectionDomain().getCodeSource().getLocation().toURI());
    Pipe output = Pipe.open();
    replies = new BufferedReader(Channels.newReader(output.source(), UTF_8));
    Context.Builder builder =
        Context.newBuilder("granita")
            .allowAllAccess(true)
            .option("granita.Classpath", classPath.toString())
            .in(Channels.newInputStream(requests.source()));
    main =
        Thread.ofPlatform()
            .start(
                () -> {
                  try (var out = Channels.newOutputStream(output.sink());
                      Context context = builder.out(out).build()) {
                    context
                        .getBindings("granita")
                        .getMember("<launch>")
                        .execute("class", program.getName(), argument);
                  } catch (IOException e) {
                    throw new UncheckedIOException(e);
                  }
                });
  }

  String work() throws IOException {
    requests.sink().write(ByteBuffer.allocate(1));
    String reply = replies.readLine();
    if (reply == null) {
      throw new IOException("The guest has ended.");
    }
    return reply;
  }

  void stop() throws IOException, InterruptedException {
    requests.sink().close();
    main.join();
  }
}
