package dev.granita.tck.confinement;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.URISyntaxException;
import java.nio.file.Path;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;

/** Opens contexts whose class path holds the plug-ins of this package. */
final class Plugins {
  static final Path CLASSES = classesFolder();

  private Plugins() {}

  private static Path classesFolder() {
    try {
      return Path.of(Plugins.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new AssertionError(e);
    }
  }

  /** A context that is allowed nothing. */
  static Context.Builder confined() {
    return Context.newBuilder("granita").option("granita.Classpath", CLASSES.toString());
  }

  static Value load(Context context, Class<?> plugin) {
    return context.getBindings("granita").getMember(plugin.getName());
  }

  static PolyglotException failureOf(Value plugin, String method, Object... arguments) {
    return assertThrows(PolyglotException.class, () -> plugin.invokeMember(method, arguments));
  }

  /** Closing a context that has exited or was cancelled says so again. */
  static void closeEnded(Context context) {
    try {
      context.close();
    } catch (PolyglotException e) {
      assertTrue(e.isExit() || e.isCancelled(), e.toString());
    }
  }
}
