package dev.granita.tck.interop;

import static dev.granita.tck.interop.Guests.SHARED;
import static dev.granita.tck.interop.Guests.java;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code Context.eval}, in contexts with no permissions. */
class EvalTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          1 + 2                                                  => 3
          int a = 1, b = 2; a < b;                               => true
          List.of(1, 2) // a comment                             => [1, 2]
          new int[] {1}                                          => [1]
          int[] unused = {1}                                     => null
          Thread.yield()                                         => null
          if (true) return; return 1;                            => null
          for (int i = 0; ; i++) if (i > 2) return i;            => 3
          switch (2) { case 1 -> "a"; default -> "b"; }          => b
          ((IntSupplier) () -> { return 4; }).getAsInt()         => 4
          int k = 3; int times(int x) { return k * x; } times(4) => 12
          var x = 2; record Local(int x) {} new Local(x)         => Local[x=2]
          import java.sql.Types; Types.BIT                       => -7
          dev.granita.tck.interop.Plugin.ANSWER                  => 42
          dev.granita.continuation.Generator.class.getSimpleName() => Generator
          """)
  void statementsGiveTheirLastExpression(String source, String expected) {
    assertEquals(expected, java(source).toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          int x = ;                                  => 1:9
          int x = 1;⏎  x + nothing                   => 2:7
          public class A {⏎ int f() { return ""; } } => 2:19
          import no.Such; 1                          => 1:10
          int x; } {                                 => 1:8
          "é" + "open                                => 1:7
          """)
  void anErrorHasItsPlaceInTheUsersText(String source, String place) {
    PolyglotException error =
        assertThrows(
            PolyglotException.class, () -> SHARED.parse("granita", source.replace("⏎", "\r\n")));
    assertTrue(error.isSyntaxError());
    SourceSection location = error.getSourceLocation();
    assertEquals(place, location.getStartLine() + ":" + location.getStartColumn());
  }

  @Test
  void aSourceThatStopsShortIsIncomplete() {
    assertTrue(assertThrows(PolyglotException.class, () -> java("class A {")).isIncompleteSource());
  }

  @Test
  void declaredClassesLastAndCanBeReplaced() {
    java("class Base { static int one() { return 1; } }");
    Value first = java("class Version { static int get() { return Base.one(); } }");
    assertEquals(1, java("Version.get()").asInt());
    java("class Version { static int get() { return Base.one() + 1; } }");
    assertEquals(2, java("Version.get()").asInt());
    assertEquals(2, SHARED.getBindings("granita").getMember("Version").invokeMember("get").asInt());
    assertEquals(1, first.invokeMember("get").asInt());
  }

  @Test
  void aCompilationUnitRunsItsMain(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("Grüße.java");
    Files.writeString(
        file, "\uFEFFvoid main() {\r\n  IO.print(\"ç€\");\r\n  throw new Error();\r\n}\r\n");
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (Context context = Context.newBuilder("granita").out(out).build()) {
      Source source = Source.newBuilder("granita", file.toFile()).build();
      PolyglotException thrown = assertThrows(PolyglotException.class, () -> context.eval(source));
      assertEquals("Grüße.java", thrown.getStackTrace()[0].getFileName());
      assertEquals(3, thrown.getStackTrace()[0].getLineNumber());
    }
    assertEquals("ç€", out.toString(StandardCharsets.UTF_8));
  }

  @Test
  void theCompilerTakesOnlyClassFilesFromTheClassPath(@TempDir Path folder) throws Exception {
    Files.writeString(folder.resolve("Lying.java"), "public class Lying {}");
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    // The compiler fails if it so much as looks for these.
    Files.writeString(services.resolve("com.sun.source.util.Plugin"), "no.Such");
    Files.writeString(services.resolve("javax.annotation.processing.Processor"), "no.Such");
    String classPath = folder + ":" + Files.writeString(folder.resolve("broken.jar"), "text");
    try (Context context =
        Context.newBuilder("granita").option("granita.Classpath", classPath).build()) {
      context.parse("granita", "1");
      for (String hidden : List.of("Lying.class", "org.graalvm.polyglot.Context.class")) {
        assertTrue(
            assertThrows(PolyglotException.class, () -> context.parse("granita", hidden))
                .isSyntaxError());
      }
    }
  }
}
