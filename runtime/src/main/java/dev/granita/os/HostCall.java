package dev.granita.os;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A request to the host, whose failures become {@code errno}s. */
@FunctionalInterface
interface HostCall<T extends @Nullable Object> {
  T call() throws IOException;

  /** A request with no result. */
  @FunctionalInterface
  interface Action {
    void run() throws IOException;
  }

  static <T extends @Nullable Object> T get(HostCall<T> request) throws ErrnoException {
    try {
      return request.call();
    } catch (DirectoryIteratorException e) {
      throw new ErrnoException(Errno.of(Objects.requireNonNull(e.getCause())));
    } catch (IOException
        | SecurityException
        | UnsupportedOperationException
        | IllegalArgumentException e) {
      throw new ErrnoException(Errno.of(e));
    }
  }

  static void run(Action request) throws ErrnoException {
    HostCall<Boolean> call =
        () -> {
          request.run();
          return true;
        };
    get(call);
  }
}
