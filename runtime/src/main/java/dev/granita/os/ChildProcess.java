package dev.granita.os;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A running child, and the threads that copy between it and descriptors that it cannot inherit. */
final class ChildProcess {
  /** A descendant may keep a pipe open for long after the child has ended. */
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  private static final int CHUNK_BYTES = 8192;

  final Process process;
  private final List<Thread> drains = new ArrayList<>();

  ChildProcess(Process process) {
    this.process = process;
  }

  /** Copies to the child's standard input, and closes both ends afterwards. */
  void feed(InputStream source) {
    copy(
        () -> {
          try (source;
              OutputStream input = process.getOutputStream()) {
            byte[] chunk = new byte[CHUNK_BYTES];
            for (int count; (count = source.read(chunk)) > 0; input.flush()) {
              input.write(chunk, 0, count);
            }
          }
        });
  }

  /** Copies one of the child's outputs, and closes both ends afterwards. */
  void drain(InputStream output, Descriptor target) {
    drains.add(
        copy(
            () -> {
              try (output) {
                byte[] chunk = new byte[CHUNK_BYTES];
                for (int count; (count = output.read(chunk)) > 0; ) {
                  target.write(ByteBuffer.wrap(chunk, 0, count));
                }
              } finally {
                target.close();
              }
            }));
  }

  /** The exit status, once all that the child wrote has arrived. */
  int awaitExit() throws InterruptedException {
    int status = process.waitFor();
    for (Thread drain : drains) {
      drain.join(PATIENCE);
    }
    return status;
  }

  void whenEnded(Runnable action) {
    copy(
        () -> {
          try {
            process.waitFor();
          } catch (InterruptedException e) {
            throw new IOException(e);
          }
          action.run();
        });
  }

  private interface Copy {
    void run() throws IOException, ErrnoException;
  }

  private static Thread copy(Copy copy) {
    return Thread.ofPlatform()
        .daemon()
        .name("granita-pipe")
        .start(
            () -> {
              try {
                copy.run();
              } catch (IOException | ErrnoException _) {
                // The pipe is closed now, which is how its other end learns of this.
              }
            });
  }
}
