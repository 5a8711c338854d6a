package dev.granita.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.granita.model.InstanceClass;
import dev.granita.model.PreloadedClasses;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Locale;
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
      print(out, type.javaName(), source != null ? source : "jrt:/" + moduleOf(type));
    }
  }

  /** Reports the classes that a cache has put in place. */
  public void preloaded(PreloadedClasses classes) {
    if (out != null) {
      for (String name : classes.names()) {
        print(out, name.replace('/', '.'), "shared objects file");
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
  private static String moduleOf(InstanceClass type) {
    String name = type.loader().moduleOf(type.packageName()).name();
    return name != null ? name : "java.base";
  }
}
