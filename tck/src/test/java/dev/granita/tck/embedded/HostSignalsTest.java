package dev.granita.tck.embedded;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.io.OutputStream;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.Test;
import sun.misc.Signal;
import sun.misc.SignalHandler;

class HostSignalsTest {
  /** The JDK asks for SIGTERM while it boots, whatever the program does. */
  static final class Program {
    public static void main(String[] arguments) {}
  }

  @Test
  void anEmbeddedContextLeavesThemAlone() {
    Signal term = new Signal("TERM");
    SignalHandler embedders = _ -> {};
    SignalHandler original = Signal.handle(term, embedders);
    try (Context context = Embedding.newContext(OutputStream.nullOutputStream()).build()) {
      assertEquals(0, Embedding.launch(context, Program.class));
      assertSame(embedders, Signal.handle(term, embedders));
    } finally {
      Signal.handle(term, original);
    }
  }
}
