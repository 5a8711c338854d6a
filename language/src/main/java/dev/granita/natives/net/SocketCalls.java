package dev.granita.natives.net;

import dev.granita.model.GuestException;
import dev.granita.model.GuestObject;
import dev.granita.model.Throw;
import dev.granita.natives.io.FileDescriptors;
import dev.granita.natives.nio.ChannelCalls;
import dev.granita.os.Descriptor;
import dev.granita.os.Errno;
import dev.granita.os.ErrnoException;
import dev.granita.os.ListeningSocket;
import dev.granita.os.Network;
import dev.granita.os.OperatingSystem;
import dev.granita.os.Pollable;
import dev.granita.os.Socket;
import dev.granita.os.StreamSocket;
import dev.granita.vm.Jvm;
import java.net.ProtocolFamily;
import java.net.SocketAddress;
import java.util.function.Consumer;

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

  private static final int DONE = 1;

  private final OperatingSystem os;
  private final FileDescriptors descriptors;
  private final ChannelCalls connecting;
  private final ChannelCalls accepting;

  SocketCalls(Jvm jvm) {
    os = jvm.os();
    descriptors = new FileDescriptors(jvm);
    connecting = new ChannelCalls(jvm, SocketCalls::failure);
    accepting = new ChannelCalls(jvm, FileDescriptors::failure);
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

  /** Gives the number of a new socket that will either listen or connect. */
  int openStream(ProtocolFamily family, boolean listens) {
    try {
      Network network = os.network();
      return listens ? network.newListeningSocket(family) : network.newStreamSocket(family);
    } catch (ErrnoException e) {
      throw plainFailure(e);
    }
  }

  /** Gives 1, or the status of a call that is not done. */
  int connect(GuestObject fd, Call<Socket, SocketAddress> target) {
    return (int)
        connecting.call(
            fd,
            descriptor -> {
              Socket socket = as(Socket.class, descriptor);
              socket.connect(target.on(socket));
              return DONE;
            });
  }

  /** Puts a new connection in {@code accepted}, and tells of its peer. Gives what connect does. */
  int accept(GuestObject fd, GuestObject accepted, Consumer<SocketAddress> peer) {
    return (int)
        accepting.call(
            fd,
            listener -> {
              int number = os.network().accept(as(ListeningSocket.class, listener));
              descriptors.setNumber(accepted, number);
              peer.accept(as(StreamSocket.class, os.descriptors().get(number)).remoteAddress());
              return DONE;
            });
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
