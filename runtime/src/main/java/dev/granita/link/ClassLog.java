package dev.granita.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.granita.model.GuestLoader;
import dev.granita.model.InstanceClass;
import dev.granita.model.PreloadedClasses;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The lines of {@code -verbose:class}, in HotSpot's format. */
public final class ClassLog {
  private final @Nullable PrintStream out;
  private final long startNanos = System.nanoTime();

  /** A log that writes to {@code out}, or nowhere for null. */
  public ClassLog(@Nullable OutputStream out) {
    this.out = out == null ? null : new PrintStream(out, true, UTF_8);
  }

  /** Reports a class that was just defined. Without a source, it is from the JDK's image. */
  public void loaded(InstanceClass type, @Nullable String source) {
    if (out != null) {
      print(out, type.javaName(), source != null ? source : imageOf(type.loader(), type.name()));
    }
  }

  /** Reports the classes that a cache is about to add to a loader, as {@link #loaded} would. */
  public void preloaded(GuestLoader loader, PreloadedClasses classes, @Nullable String source) {
    if (out == null) {
      return;
    }
    Set<String> reported = loader.loadedNames();
    for (String name : classes.names()) {
      if (!reported.contains(name)) {
        print(out, name.replace('/', '.'), source != null ? source : imageOf(loader, name));
      }
    }
  }

  private void print(PrintStream out, String name, String source) {
    out.print(
        String.format(
            Locale.ROOT,
            "[%.3fs][info][class,load] %s source: %s\n",
            (System.nanoTime() - startNanos) / 1e9,
            name,
            source));
  }

  /** Before the module system starts, only {@code java.base} is visible. */
  private static String imageOf(GuestLoader loader, String className) {
    String module = loader.moduleOf(InstanceClass.packageOf(className)).name();
    return "jrt:/" + (module != null ? module : "java.base");
  }
}
