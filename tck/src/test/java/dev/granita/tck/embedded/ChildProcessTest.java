package dev.granita.tck.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.Test;

/** Child processes of an embedded context, which has Truffle's own process handler. */
final class ChildProcessTest {
  /** Pipes a file through a child, and leaves another child running. */
  public static final class Parent {
    private Parent() {}

    public static void main(String[] args) throws IOException, InterruptedException {
      Path input = Files.writeString(Files.createTempFile("input", null), "from a file");
      try {
        new ProcessBuilder("cat").inheritIO().redirectInput(input.toFile()).start().waitFor();
        new ProcessBuilder("sleep", "600").start();
      } catch (IOException refused) {
        System.out.print(refused.getMessage());
        System.out.flush();
      } finally {
        Files.delete(input);
      }
    }
  }

  private static String run(boolean allowsProcesses) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (Context context = Embedding.newContext(out).allowCreateProcess(allowsProcesses).build()) {
      assertEquals(0, Embedding.launch(context, Parent.class));
    }
    return out.toString(UTF_8);
  }

  @Test
  void childrenWriteToTheContextAndEndWithIt() {
    assertEquals("from a file", run(true));
  }

  @Test
  void aContextMayForbidThem() {
    assertEquals("Cannot run program \"cat\": this context may not create processes", run(false));
  }
}
