package dev.granita.os;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a directory, and an operating system in a context of its own. */
abstract class SystemCallTest {
  @TempDir Path directory;
  Context context;
  OperatingSystem os;
  FileCalls files;

  void start(Context.Builder builder, boolean hostFiles, Path... readOnlyRoots) {
    context = builder.option("engine.WarnInterpreterOnly", "false").build();
    os =
        new OperatingSystem(
            EnvLanguage.enter(context),
            hostFiles,
            Path.of(System.getProperty("java.home")),
            List.of(readOnlyRoots));
    files = os.files();
  }

  @AfterEach
  void stop() {
    os.close();
    context.leave();
    context.close();
  }

  String path(String name) {
    return directory + "/" + name;
  }

  Descriptor open(String path, int flags) throws ErrnoException {
    return os.descriptors().get(files.open(path, flags, FileCalls.DEFAULT_FILE_MODE));
  }

  static ByteBuffer bytes(String text) {
    return ByteBuffer.wrap(text.getBytes(UTF_8));
  }

  static String read(Descriptor descriptor, int most) throws ErrnoException {
    byte[] bytes = new byte[most];
    return new String(bytes, 0, descriptor.read(ByteBuffer.wrap(bytes)), UTF_8);
  }

  static void assertFails(Errno expected, Executable call) {
    assertEquals(expected, assertThrows(ErrnoException.class, call).errno());
  }
}
