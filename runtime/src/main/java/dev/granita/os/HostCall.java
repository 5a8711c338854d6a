package dev.granita.os;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.ExceptionType;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import dev.granita.model.GuestException;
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
    } catch (IOException | RuntimeException e) {
      if (e instanceof AbstractTruffleException unwinding && isForTheGuest(unwinding)) {
        throw unwinding;
      }
      // The embedder's streams and file system may throw anything.
      throw new ErrnoException(Errno.of(e));
    }
  }

  /** False for what the embedder's file system threw, which Truffle wraps. */
  private static boolean isForTheGuest(AbstractTruffleException thrown) {
    try {
      return thrown instanceof GuestException
          || InteropLibrary.getUncached().getExceptionType(thrown) != ExceptionType.RUNTIME_ERROR;
    } catch (UnsupportedMessageException e) {
      throw CompilerDirectives.shouldNotReachHere(e);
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
