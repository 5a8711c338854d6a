package dev.granita.tck.embedded;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.granita.tck.harness.GuestClasses;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.spi.ToolProvider;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Application caches, through the options of a context. */
class ApplicationCacheTest {
  private record Output(String out, String err) {}

  @TempDir Path directory;
  private Path classes;
  private Path cache;
  private String classPath;
  private List<String> arguments = List.of();

  @BeforeEach
  void compile() throws Exception {
    classes = Files.createDirectory(directory.resolve("là bas"));
    GuestClasses.compile(
        GuestClasses.checkout().resolve("tck/src/test/caches/app"), classes, List.of());
    Files.move(classes.resolve("shop/Made.class"), directory.resolve("Made.class"));
    classPath = classes.toString();
    cache = directory.resolve("app.aot");
  }

  /** Takes the names and values of options in turn. */
  private Output run(String... options) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Context.Builder builder =
        Embedding.newContext(out)
            .err(err)
            .option("granita.Classpath", classPath)
            .option("granita.Properties.made", directory.resolve("Made.class").toString());
    for (int i = 0; i < options.length; i += 2) {
      builder.option("granita." + options[i], options[i + 1]);
    }
    List<String> words = new ArrayList<>(List.of("class", "shop.Main"));
    words.addAll(arguments);
    try (Context context = builder.build()) {
      context.getBindings("granita").getMember("<launch>").execute(words.toArray());
    } catch (PolyglotException e) {
      if (!e.isExit()) {
        throw e;
      }
    }
    return new Output(out.toString(UTF_8), err.toString(UTF_8));
  }

  private Output train() {
    return run("AOTCacheOutput", cache.toString());
  }

  private Output runCached() {
    return run("AOTCache", cache.toString(), "AOTMode", "on");
  }

  /** The run goes on as if there were no cache, after one line. */
  private void assertSetAside(String reason, String... options) {
    List<String> all = new ArrayList<>(List.of(options));
    all.addAll(List.of("AOTCache", cache.toString()));
    assertEquals(
        new Output(
            run(options).out(),
            "granita: cannot use the AOT cache " + cache + ": " + reason + "\n"),
        run(all.toArray(String[]::new)));
  }

  @Test
  void classesAreThereBeforeTheProgramRunsAndAreInitializedWhenTheyWouldHaveBeen() {
    Output trained = train();
    assertTrue(
        trained.out().startsWith("main starts\nTill is loaded\nTill is initialized\n"),
        trained::toString);
    assertEquals(trained, runCached());

    String log = run("AOTCache", cache.toString(), "VerboseClass", "true").out();
    String beforeMain = log.substring(0, log.indexOf("main starts"));
    assertTrue(beforeMain.contains("] shop.Main$Till source: shared objects file\n"));
    assertTrue(beforeMain.contains("] java.sql.Date source: shared objects file\n"));
    assertFalse(beforeMain.contains("shop.Made"));
    assertFalse(log.contains("source: file:"), log);
  }

  @Test
  void aJarKeepsItsPackagesAndATrainingRunMayExit() throws Exception {
    Path manifest =
        Files.writeString(
            directory.resolve("manifest"), "Implementation-Version: 7\nSealed: true\n");
    Path jar = directory.resolve("shop.jar");
    String[] packing = {
      "-c", "-f", jar.toString(), "-m", manifest.toString(), "-C", classPath, "."
    };
    assertEquals(
        0, ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, packing));
    classPath = jar.toString();
    arguments = List.of("exit");
    Output trained = train();
    assertTrue(trained.out().contains("\n7 true\ntrue\n"), trained::toString);
    assertEquals(trained, runCached());

    FileTime time = Files.getLastModifiedTime(jar);
    Files.setLastModifiedTime(jar, FileTime.fromMillis(1_000_000));
    assertSetAside("files on the class path have changed");

    String renamed = Files.readString(jar, ISO_8859_1).replace("shop/Main$Till", "shop/Main$Tilt");
    Files.setLastModifiedTime(Files.writeString(jar, renamed, ISO_8859_1), time);
    assertTrue(
        assertThrows(PolyglotException.class, this::runCached)
            .getMessage()
            .endsWith("files on the class path have changed"));
  }

  @Test
  void aStaleCacheIsSetAside() throws Exception {
    Path earlier = Files.createDirectory(directory.resolve("earlier"));
    String trained = earlier + File.pathSeparator + classes;
    classPath = trained;
    train();
    assertSetAside(
        "it was made with other modules, or another preview option", "EnablePreview", "true");
    assertSetAside(
        "it was made with other lock words, finalization or system assertions",
        "Lockword",
        "mode=all");
    classPath = trained + File.pathSeparator + directory;
    assertEquals("", runCached().err());
    classPath = classes.toString();
    assertSetAside("it was made for another class path");

    classPath = trained;
    Path hiding = Files.createDirectory(earlier.resolve("shop")).resolve("Main$Till.class");
    Files.copy(classes.resolve("shop/Main$Till.class"), hiding);
    assertSetAside("files on the class path have changed");
  }

  @Test
  void aDamagedCacheIsSetAside() throws Exception {
    assertSetAside("it does not exist");
    assertTrue(
        assertThrows(PolyglotException.class, this::runCached)
            .getMessage()
            .endsWith("it does not exist"));
    train();
    byte[] whole = Files.readAllBytes(cache);
    Files.write(cache, Arrays.copyOf(whole, whole.length - 1));
    assertSetAside("it is cut short or damaged");
    whole[whole.length / 2] ^= 1;
    Files.write(cache, whole);
    assertSetAside("it is damaged");
    Files.write(cache, new byte[0]);
    assertSetAside("it is not a cache that Granita wrote");
    assertEquals("", run("AOTCache", cache.toString(), "AOTMode", "off").err());
  }

  @Test
  void aConfinedContextTrainsAndUsesACache() {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    for (String option : List.of("granita.AOTCacheOutput", "granita.AOTCache")) {
      log.reset();
      try (Context context =
          Context.newBuilder("granita")
              .out(log)
              .option("granita.Classpath", classPath)
              .option("granita.AOTMode", "on")
              .option("granita.VerboseClass", "true")
              .option(option, cache.toString())
              .build()) {
        assertTrue(context.getBindings("granita").getMember("shop.Main").isMetaObject());
      }
    }
    assertTrue(log.toString(UTF_8).contains("] shop.Main source: shared objects file\n"));
  }
}
