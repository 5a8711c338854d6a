package dev.granita.tck.confinement;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.io.FileSystem;
import org.graalvm.polyglot.io.IOAccess;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Each permission gives what it names, and no more. */
@Timeout(value = 240, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PermissionsTest {
  @Test
  void aCustomFileSystemSeesAllButTheJdkAndTheClassPath(@TempDir Path folder) {
    Set<String> seen = new TreeSet<>();
    FileSystem real = FileSystem.newDefaultFileSystem();
    InvocationHandler spy =
        (_, method, arguments) -> {
          if (method.getName().equals("newByteChannel")) {
            if (arguments[0].toString().endsWith("faulty")) {
              throw new IllegalStateException("a fault of the host's");
            }
            seen.add(arguments[0].toString());
          }
          return pass(method, real, arguments);
        };
    try (Context context = withFiles(spy)) {
      Value plugin = Plugins.load(context, NosyPlugin.class);
      String file = folder + "/notes";
      assertEquals("notes", attempt(plugin, "write", file));
      assertEquals("changed", attempt(plugin, "read", file));
      assertEquals("true", attempt(plugin, "resources", ""));
      assertEquals("SocketException", attempt(plugin, "listen", ""));
      assertEquals("FileSystemException", attempt(plugin, "read", folder + "/faulty"));
      assertEquals(Set.of(file), seen);
    }
  }

  @Test
  void aCustomFileSystemNeedsNoOptionalMethod(@TempDir Path folder) throws IOException {
    FileSystem real = FileSystem.newDefaultFileSystem();
    InvocationHandler minimal =
        (self, method, arguments) ->
            method.isDefault()
                ? InvocationHandler.invokeDefault(self, method, arguments)
                : pass(method, real, arguments);
    Path file = Files.writeString(folder.resolve("old"), "text");
    try (Context context = withFiles(minimal)) {
      Value files = Plugins.load(context, File.class);
      Value moved = files.newInstance(folder + "/new");
      assertTrue(files.newInstance(file.toString()).invokeMember("renameTo", moved).asBoolean());
      assertTrue(moved.invokeMember("renameTo", moved).asBoolean());
      assertFalse(moved.invokeMember("setLastModified", 1).asBoolean());
    }
    assertEquals("text", Files.readString(folder.resolve("new")));
    assertFalse(Files.exists(file));
  }

  @Test
  void aFaultOfTheBuildersStreamIsAFailedWrite() {
    OutputStream faulty =
        new OutputStream() {
          @Override
          public void write(int next) {
            throw new IllegalStateException("a fault of the host's");
          }
        };
    try (Context context = Plugins.confined().out(faulty).build()) {
      Value out = Plugins.load(context, System.class).getMember("out");
      out.invokeMember("println", "lost");
      assertTrue(out.invokeMember("checkError").asBoolean());
    }
  }

  @Test
  void processesAndVariablesNeedNeitherThreadsNorFiles() {
    try (Context context =
        Plugins.confined().allowCreateProcess(true).environment("ONLY", "this").build()) {
      Value plugin = Plugins.load(context, NosyPlugin.class);
      assertEquals("child0", attempt(plugin, "process", ""));
      assertEquals("{ONLY=this}", attempt(plugin, "environment", ""));
      assertEquals("1", attempt(plugin, "processes", ""));
    }
  }

  private static Context withFiles(InvocationHandler handler) {
    var files =
        (FileSystem)
            Proxy.newProxyInstance(
                FileSystem.class.getClassLoader(), new Class<?>[] {FileSystem.class}, handler);
    return Plugins.confined().allowIO(IOAccess.newBuilder().fileSystem(files).build()).build();
  }

  private static Object pass(Method method, FileSystem real, Object[] arguments) throws Throwable {
    try {
      return method.invoke(real, arguments);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }

  private static String attempt(Value plugin, String what, String subject) {
    return plugin.invokeMember("attempt", what, subject).asString();
  }
}
