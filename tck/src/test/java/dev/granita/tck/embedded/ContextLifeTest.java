package dev.granita.tck.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 240, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ContextLifeTest {
  /** Ends while daemon threads spin, park, sleep, wait and accept. */
  static final class Program {
    private static final CountDownLatch STARTED = new CountDownLatch(5);
    private static int runs;

    interface Step {
      void run() throws InterruptedException, IOException;
    }

    public static void main(String[] arguments) throws InterruptedException, IOException {
      repeatInDaemon(new ServerSocket(0, 1, InetAddress.getLoopbackAddress())::accept);
      repeatInDaemon(Thread::onSpinWait);
      repeatInDaemon(LockSupport::park);
      repeatInDaemon(() -> Thread.sleep(Long.MAX_VALUE));
      repeatInDaemon(() -> Thread.currentThread().join());
      STARTED.await();
      runs++;
      System.out.print("run " + runs);
      System.out.flush();
    }

    private static void repeatInDaemon(Step step) {
      Thread.ofPlatform()
          .daemon()
          .start(
              () -> {
                STARTED.countDown();
                try {
                  while (true) {
                    step.run();
                  }
                } catch (InterruptedException | IOException e) {
                  System.out.print("a daemon was interrupted");
                }
              });
    }
  }

  @Test
  void aContextRunsAProgramAndLeavesNothingBehind() {
    // The first context makes Truffle start threads of its own, which outlive it.
    assertEquals("run 1", runInNewContext());
    Set<Thread> before = Thread.getAllStackTraces().keySet();

    assertEquals("run 1", runInNewContext());

    Set<Thread> left = new HashSet<>(Thread.getAllStackTraces().keySet());
    left.removeAll(before);
    assertEquals(Set.of(), left);
  }

  private static String runInNewContext() {
    var output = new ByteArrayOutputStream();
    try (Context context =
        Embedding.newContext(output).option("engine.Compilation", "false").build()) {
      assertEquals(0, Embedding.launch(context, Program.class));
    }
    return output.toString(UTF_8);
  }
}
