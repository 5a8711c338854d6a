package dev.granita.os;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.oracle.truffle.api.ThreadLocalAction;
import com.oracle.truffle.api.TruffleLanguage;
import dev.granita.memory.Access;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.Test;

class StandardStreamsTest extends SystemCallTest {
  @Test
  void areTheContexts() throws Exception {
    var out = new ByteArrayOutputStream();
    var in = new ByteArrayInputStream("typed".getBytes(UTF_8));
    start(Context.newBuilder().in(in).out(out), false);

    Descriptor input = os.descriptors().get(0);
    assertEquals(5, input.available());
    assertEquals(List.of("typ", "ed", ""), List.of(read(input, 3), read(input, 3), read(input, 3)));
    os.descriptors().get(1).write(bytes("one "));
    open("/dev/stdout", OpenFlags.WRITE_ONLY).write(bytes("two"));
    assertEquals("one two", out.toString(UTF_8));
    assertFails(Errno.ESPIPE, input::position);
    assertFails(Errno.EBADF, () -> input.write(bytes("x")));
  }

  /** The input comes only after a safepoint, which the reader must reach while it is blocked. */
  @Test
  void aBlockedReadReachesSafepoints() throws Exception {
    var keyboard = new PipedOutputStream();
    var blocked = new CountDownLatch(1);
    InputStream in =
        new PipedInputStream(keyboard) {
          @Override
          public synchronized int read(byte[] bytes, int offset, int length) throws IOException {
            blocked.countDown();
            return super.read(bytes, offset, length);
          }
        };
    start(Context.newBuilder().in(in), false);
    TruffleLanguage.Env env = EnvLanguage.enter(context);
    context.leave();
    Thread[] reader = {Thread.currentThread()};
    var typist =
        new FutureTask<>(
            () -> {
              blocked.await();
              env.submitThreadLocal(
                      reader,
                      new ThreadLocalAction(false, false) {
                        @Override
                        protected void perform(Access access) {}
                      })
                  .get();
              keyboard.write('k');
              keyboard.close();
              return true;
            });
    Thread.ofPlatform().start(typist);
    assertEquals("k", read(os.descriptors().get(0), 9));
    assertTrue(typist.get());
  }
}
