package dev.granita.classfile;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The class files of Granita's library for programs. The boot loader defines them, so every program
 * has them, in the version that fits this VM, whatever is on its class path.
 */
public final class GuestApi {
  public static final String PACKAGE = "dev/granita/continuation";
  public static final String CONTINUATION = PACKAGE + "/Continuation";

  /** The library of value classes. Unlike those of continuations, its frames are ordinary. */
  public static final String VALUE = "dev/granita/value";

  public static final String IDENTITY_EXCEPTION = VALUE + "/IdentityException";

  /** The guest's side of interop. It is in the same jar, but is no API. */
  public static final String EMBEDDED = "dev/granita/embedded";

  public static final String SOURCE_LOADER = EMBEDDED + "/SourceLoader";
  public static final String FOREIGN = EMBEDDED + "/Foreign";
  public static final String TIMES = EMBEDDED + "/Times";

  private GuestApi() {}

  /** Whether the boot loader gets the class with this internal name from {@link #read}. */
  public static boolean supplies(String className) {
    return contains(className)
        || className.startsWith(VALUE + "/")
        || className.startsWith(EMBEDDED + "/");
  }

  /** Whether a class of the boot loader with this internal name belongs to the library. */
  public static boolean contains(String className) {
    return className.startsWith(PACKAGE + "/") && className.lastIndexOf('/') == PACKAGE.length();
  }

  /** The class file, from the host's class path, or null if there is none. */
  public static byte @Nullable [] read(String className) {
    try (InputStream in = GuestApi.class.getResourceAsStream("/" + className + ".class")) {
      return in == null ? null : in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The jar or the folder that has the library. */
  public static Path location() throws IOException {
    String file = "/" + CONTINUATION + ".class";
    String url = Objects.requireNonNull(GuestApi.class.getResource(file)).toString();
    String root = url.substring(0, url.length() - file.length()).replaceAll("^jar:|!$", "");
    try {
      return Path.of(new URI(root));
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
  }
}
