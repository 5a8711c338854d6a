package dev.granita.natives.net;

import dev.granita.model.GuestException;
import dev.granita.model.GuestObject;
import dev.granita.model.Throw;
import dev.granita.natives.io.FileDescriptors;
import dev.granita.os.Descriptor;
import dev.granita.os.Errno;
import dev.granita.os.ErrnoException;
import dev.granita.os.Pollable;
import dev.granita.os.Socket;
import dev.granita.vm.Jvm;

/** Calls on sockets, with the exceptions that HotSpot throws for their errors. */
final class SocketCalls {
  /** System calls on one kind of socket. */
  interface Call<S, T> {
    T on(S socket) throws ErrnoException;
  }

  /** The same, with no result. */
  interface Action<S> {
    void on(S socket) throws ErrnoException;
  }

  private final FileDescriptors descriptors;

  SocketCalls(Jvm jvm) {
    descriptors = new FileDescriptors(jvm);
  }

  static GuestException failure(ErrnoException error) {
    if (error.errno() == Errno.EAFNOSUPPORT) {
      // HotSpot finds this out before it calls the system, and has its own words for it.
      return Throw.of("java/net/SocketException", "IPv6 protocol family unavailable");
    }
    String type =
        switch (error.errno()) {
          case ECONNREFUSED, ETIMEDOUT, ENOTCONN -> "java/net/ConnectException";
          case EHOSTUNREACH -> "java/net/NoRouteToHostException";
          case EADDRINUSE, EADDRNOTAVAIL, EACCES -> "java/net/BindException";
          default -> "java/net/SocketException";
        };
    return Throw.of(type, error.getMessage());
  }

  /** For the calls whose errors have no exceptions of their own. */
  static GuestException plainFailure(Exception error) {
    return Throw.of("java/net/SocketException", error.getMessage());
  }

  static <S extends Pollable> S as(Class<S> kind, Descriptor descriptor) throws ErrnoException {
    if (!kind.isInstance(descriptor)) {
      throw new ErrnoException(descriptor instanceof Socket ? Errno.ENOTSUP : Errno.ENOTSOCK);
    }
    return kind.cast(descriptor);
  }

  <S extends Pollable, T> T get(GuestObject fd, Class<S> kind, Call<S, T> call) {
    try {
      return call.on(as(kind, descriptors.get(fd)));
    } catch (ErrnoException e) {
      throw failure(e);
    }
  }

  <S extends Pollable> void run(GuestObject fd, Class<S> kind, Action<S> action) {
    try {
      action.on(as(kind, descriptors.get(fd)));
    } catch (ErrnoException e) {
      throw failure(e);
    }
  }
}
