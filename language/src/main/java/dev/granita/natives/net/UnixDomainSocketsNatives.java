package dev.granita.natives.net;

import dev.granita.model.GuestObject;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.ErrnoException;
import dev.granita.os.Network;
import dev.granita.os.OperatingSystem;
import dev.granita.os.Socket;
import dev.granita.thread.GuestStack;
import dev.granita.vm.Jvm;
import java.net.SocketAddress;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.util.ArrayList;
import java.util.List;

/** Makes, binds and connects the sockets whose addresses are files. */
@Natives("sun/nio/ch/UnixDomainSockets")
final class UnixDomainSocketsNatives {
  private static final int LONGEST_PATH = 106;

  private final Network network;
  private final SocketCalls sockets;

  UnixDomainSocketsNatives(Jvm jvm) {
    network = jvm.os().network();
    sockets = new SocketCalls(jvm);
  }

  /** Whether the system has such sockets. Permissions are checked when one is used. */
  @Native
  static boolean init() {
    return true;
  }

  /** The host must know now whether a socket will listen, and only the caller's class tells. */
  @Native
  int socket0() {
    List<String> callers = new ArrayList<>();
    GuestStack.walk(
        frame -> {
          String owner = frame.method().owner().name();
          if (!owner.equals("sun/nio/ch/UnixDomainSockets")) {
            callers.add(owner);
          }
          return callers.isEmpty();
        });
    return sockets.openStream(
        StandardProtocolFamily.UNIX, callers.contains("sun/nio/ch/ServerSocketChannelImpl"));
  }

  @Native
  void bind0(GuestObject fd, byte[] path) {
    sockets.run(fd, Socket.class, socket -> socket.bind(toHost(path)));
  }

  @Native
  int connect0(GuestObject fd, byte[] path) {
    return sockets.connect(fd, _ -> toHost(path));
  }

  @Native
  int accept0(GuestObject fd, GuestObject accepted, Object[] peer) {
    return sockets.accept(fd, accepted, address -> peer[0] = toGuest(address));
  }

  @Native
  byte[] localAddress0(GuestObject fd) {
    return toGuest(sockets.get(fd, Socket.class, Socket::localAddress));
  }

  private SocketAddress toHost(byte[] path) throws ErrnoException {
    if (path.length > LONGEST_PATH) {
      throw Throw.of("java/net/SocketException", "Unix domain path too long");
    }
    return network.fileAddress(new String(path, OperatingSystem.NAME_CHARSET));
  }

  private static byte[] toGuest(SocketAddress address) {
    String path = address instanceof UnixDomainSocketAddress file ? file.getPath().toString() : "";
    return path.getBytes(OperatingSystem.NAME_CHARSET);
  }
}
