package dev.granita.natives.net;

import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.io.FileDescriptors;
import dev.granita.natives.nio.ChannelCalls;
import dev.granita.os.Errno;
import dev.granita.os.ErrnoException;
import dev.granita.os.ListeningSocket;
import dev.granita.os.Network;
import dev.granita.os.Pollable;
import dev.granita.os.Socket;
import dev.granita.os.SocketSetting;
import dev.granita.os.StreamSocket;
import dev.granita.vm.Jvm;
import java.net.InetSocketAddress;
import java.net.ProtocolFamily;
import java.net.SocketAddress;
import java.net.StandardProtocolFamily;

/** Makes, binds and connects sockets, and waits for them. */
@Natives("sun/nio/ch/Net")
final class NetNatives {
  private static final int DONE = 1;
  private static final int SHUT_READ = 0;
  private static final int SHUT_WRITE = 1;

  private final Network network;
  private final FileDescriptors descriptors;
  private final SocketCalls sockets;
  private final ChannelCalls connecting;
  private final Addresses addresses;

  NetNatives(Jvm jvm) {
    network = jvm.os().network();
    descriptors = new FileDescriptors(jvm);
    sockets = new SocketCalls(jvm);
    connecting = new ChannelCalls(jvm, SocketCalls::failure);
    addresses = new Addresses(jvm);
  }

  /** The host must know now whether a socket will listen. The JDK sets {@code reuse} just then. */
  @Native
  int socket0(boolean ipv6, boolean stream, boolean reuse, boolean fastLoopback) {
    ProtocolFamily family = ipv6 ? StandardProtocolFamily.INET6 : StandardProtocolFamily.INET;
    if (stream) {
      return sockets.openStream(family, reuse);
    }
    try {
      return network.newDatagramSocket(family);
    } catch (ErrnoException e) {
      throw SocketCalls.plainFailure(e);
    }
  }

  @Native
  void bind0(GuestObject fd, boolean ipv6, boolean exclusive, GuestObject address, int port) {
    sockets.run(fd, Socket.class, socket -> socket.bind(addresses.toHost(address, port)));
  }

  @Native
  void listen(GuestObject fd, int backlog) {
    sockets.run(fd, ListeningSocket.class, ListeningSocket::listen);
  }

  @Native
  int connect0(boolean ipv6, GuestObject fd, GuestObject address, int port) {
    return sockets.connect(fd, _ -> addresses.toHost(address, port));
  }

  @Native
  boolean pollConnect(GuestObject fd, long timeoutMillis) {
    return connecting.call(
            fd,
            socket ->
                SocketCalls.as(StreamSocket.class, socket).awaitConnection(timeoutMillis)
                    ? DONE
                    : 0)
        == DONE;
  }

  @Native
  int accept(GuestObject fd, GuestObject accepted, Object[] peer) {
    return sockets.accept(fd, accepted, address -> peer[0] = addresses.toGuest(internet(address)));
  }

  /** A signal ends the wait with no events. */
  @Native
  int poll(GuestObject fd, int events, long timeoutMillis) {
    long ready =
        connecting.call(fd, any -> SocketCalls.as(Pollable.class, any).poll(events, timeoutMillis));
    return (int) Math.max(0, ready);
  }

  /** It is no error if there is no connection to shut down. */
  @Native
  void shutdown(GuestObject fd, int how) {
    try {
      if (descriptors.get(fd) instanceof StreamSocket socket) {
        socket.shutdown(how != SHUT_WRITE, how != SHUT_READ);
      }
    } catch (ErrnoException e) {
      if (e.errno() != Errno.ENOTCONN) {
        throw SocketCalls.failure(e);
      }
    }
  }

  @Native
  int localPort(GuestObject fd) {
    return internet(sockets.get(fd, Socket.class, Socket::localAddress)).getPort();
  }

  @Native
  GuestObject localInetAddress(GuestObject fd) {
    return addresses.toGuest(
        internet(sockets.get(fd, Socket.class, Socket::localAddress)).getAddress(), null);
  }

  @Native
  int remotePort(GuestObject fd) {
    return internet(sockets.get(fd, StreamSocket.class, StreamSocket::remoteAddress)).getPort();
  }

  @Native
  GuestObject remoteInetAddress(GuestObject fd) {
    return addresses.toGuest(
        internet(sockets.get(fd, StreamSocket.class, StreamSocket::remoteAddress)).getAddress(),
        null);
  }

  @Native
  int available(GuestObject fd) {
    return sockets.get(fd, Pollable.class, Pollable::available).intValue();
  }

  @Native
  int sendOOB(GuestObject fd, byte data) {
    sockets.run(fd, StreamSocket.class, socket -> socket.sendUrgent(data));
    return DONE;
  }

  @Native
  int getIntOption0(GuestObject fd, boolean mayNeedConversion, int level, int number) {
    return sockets.get(fd, Socket.class, socket -> socket.option(SocketSetting.of(level, number)));
  }

  @Native
  void setIntOption0(
      GuestObject fd, boolean mayNeedConversion, int level, int number, int value, boolean ipv6) {
    sockets.run(
        fd, Socket.class, socket -> socket.setOption(SocketSetting.of(level, number), value));
  }

  private static InetSocketAddress internet(SocketAddress address) {
    if (address instanceof InetSocketAddress internet) {
      return internet;
    }
    throw SocketCalls.plainFailure(new ErrnoException(Errno.EAFNOSUPPORT));
  }
}
