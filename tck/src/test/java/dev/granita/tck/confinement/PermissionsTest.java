package dev.granita.tck.confinement;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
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
            seen.add(arguments[0].toString());
          }
          try {
            return method.invoke(real, arguments);
          } catch (InvocationTargetException e) {
            throw e.getCause();
          }
        };
    var files =
        (FileSystem)
            Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {FileSystem.class}, spy);
    try (Context context =
        Plugins.confined().allowIO(IOAccess.newBuilder().fileSystem(files).build()).build()) {
      Value plugin = Plugins.load(context, NosyPlugin.class);
      String file = folder + "/notes";
      assertEquals("notes", attempt(plugin, "write", file));
      assertEquals("changed", attempt(plugin, "read", file));
      assertEquals("true", attempt(plugin, "resources", ""));
      assertEquals("SocketException", attempt(plugin, "listen", ""));
      assertEquals(Set.of(file), seen);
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

  private static String attempt(Value plugin, String what, String subject) {
    return plugin.invokeMember("attempt", what, subject).asString();
  }
}
