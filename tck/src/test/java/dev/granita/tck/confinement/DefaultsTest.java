package dev.granita.tck.confinement;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a context has when its builder allows nothing. */
@Timeout(value = 240, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DefaultsTest {
  private static final ByteArrayOutputStream OUT = new ByteArrayOutputStream();
  private static final ByteArrayOutputStream ERR = new ByteArrayOutputStream();

  @TempDir static Path folder;
  private static Path secret;
  private static Context context;

  @BeforeAll
  static void open() throws IOException {
    secret = Files.writeString(folder.resolve("secret"), "secret");
    Path entry = Files.createDirectory(folder.resolve("class päth"));
    Files.writeString(entry.resolve("resource"), "public");
    Files.createSymbolicLink(entry.resolve("alias"), Path.of("resource"));
    Files.createSymbolicLink(entry.resolve("link"), secret);
    Files.createSymbolicLink(entry.resolve("up"), folder);
    Path relative = Path.of("").toAbsolutePath().relativize(Plugins.CLASSES);
    context =
        Plugins.confined()
            .option("granita.Classpath", relative + ":" + entry)
            .timeZone(ZoneId.of("Asia/Tokyo"))
            .in(new ByteArrayInputStream("Zoë\n".getBytes(UTF_8)))
            .out(OUT)
            .err(ERR)
            .build();
  }

  @AfterAll
  static void close() {
    context.close();
  }

  private static String attempt(String what, Object subject) {
    return Plugins.load(context, NosyPlugin.class)
        .invokeMember("attempt", what, subject.toString())
        .asString();
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          read, AccessDeniedException
          open, FileNotFoundException
          exists, false
          list, null
          write, AccessDeniedException
          delete, false
          temporary, AccessDeniedException
          listen, SocketException
          datagram, SocketException
          lookUp, UnknownHostException
          interfaces, SocketException
          process, IOException
          processes, 1
          commandLine, Optional.empty
          parent, Optional.empty
          vmArguments, []
          environment, {}
          user, ??
          hostProperty, null
          console, null
          library, UnsatisfiedLinkError
          descriptors, FileNotFoundException
          """)
  void theHostIsOutOfReach(String what, String outcome) throws IOException {
    assertEquals(outcome, attempt(what, secret));
    assertEquals("secret", Files.readString(secret));
  }

  @Test
  void aServerOfTheHostIsOutOfReach() throws IOException {
    try (var server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      assertEquals("SocketException", attempt("connect", server.getLocalPort()));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"thread", "virtualThread", "commonPool", "async", "timeout", "timer"})
  void threadsAreRefusedEveryTime(String what) {
    assertEquals("UnsupportedOperationException", attempt(what, ""));
    assertEquals("UnsupportedOperationException", attempt(what, ""));
  }

  @ParameterizedTest
  @CsvSource({
    "parallelStream, 500500",
    "timeZones, +01:00",
    "zone, Asia/Tokyo",
    "random, 4",
    "certificates, true",
    "resources, true"
  })
  void theJdkWorks(String what, String outcome) {
    assertEquals(outcome, attempt(what, ""));
  }

  @ParameterizedTest
  @CsvSource({
    "read, resource, public",
    "read, alias, public",
    "write, resource, AccessDeniedException",
    "read, ../secret, AccessDeniedException",
    "read, link, AccessDeniedException",
    "read, up/secret, AccessDeniedException",
    "read, up/missing, AccessDeniedException"
  })
  void theClassPathIsReadOnlyAndHasNoWayOut(String what, String name, String outcome) {
    assertEquals(outcome, attempt(what, folder + "/class päth/" + name));
  }

  @ParameterizedTest
  @ValueSource(strings = {"queue", "weakMap", "cleaner", "finalizer"})
  void referencesAreProcessed(String kind) {
    assertTrue(Plugins.load(context, LitteringPlugin.class).invokeMember(kind).asBoolean());
  }

  @Test
  void theStreamsAreTheContextsInUtf8() {
    assertEquals("Zoë", attempt("greet", ""));
    assertEquals("Grüße, Zoë", OUT.toString(UTF_8));
    assertEquals("€", ERR.toString(UTF_8));
  }
}
