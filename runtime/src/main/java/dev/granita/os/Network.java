package dev.granita.os;

import java.io.IOException;
import java.net.NetworkInterface;
import java.net.ProtocolFamily;
import java.net.SocketAddress;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.DatagramChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.List;

/**
 * The host's network: every socket, name and interface that a guest gets comes from here, and only
 * if its context may use sockets.
 */
public final class Network {
  private final boolean allowed;
  private final DescriptorTable descriptors;
  private final Polling polling;
  private final Namespace namespace;

  Network(boolean allowed, DescriptorTable descriptors, Polling polling, Namespace namespace) {
    this.allowed = allowed;
    this.descriptors = descriptors;
    this.polling = polling;
    this.namespace = namespace;
  }

  public int newStreamSocket(ProtocolFamily family) throws ErrnoException {
    return open(() -> new StreamSocket(polling, SocketChannel.open(family)));
  }

  public int newListeningSocket(ProtocolFamily family) throws ErrnoException {
    return open(() -> new ListeningSocket(polling, ServerSocketChannel.open(family)));
  }

  public int newDatagramSocket(ProtocolFamily family) throws ErrnoException {
    return open(() -> new DatagramSocket(polling, DatagramChannel.open(family)));
  }

  /**
   * The address of a Unix domain socket. The host opens the file itself, past any file system of
   * the embedder's, so the guest must be free to write the host's files.
   */
  public SocketAddress fileAddress(String path) throws ErrnoException {
    if (!path.isEmpty() && !(namespace.forWriting(path).backEnd() instanceof HostBackEnd)) {
      throw new ErrnoException(Errno.EACCES);
    }
    return ask(() -> UnixDomainSocketAddress.of(path));
  }

  /** Gives the number of the new connection's descriptor. */
  public int accept(ListeningSocket listener) throws ErrnoException {
    return descriptors.add(listener.accept());
  }

  public boolean supports(ProtocolFamily family) {
    try {
      ask(() -> SocketChannel.open(family)).close();
      return true;
    } catch (ErrnoException | IOException e) {
      return false;
    }
  }

  /** Whether the host's TCP sockets have this option. */
  public boolean supports(SocketSetting setting) {
    try (SocketChannel channel = ask(SocketChannel::open)) {
      setting.on(channel);
      return true;
    } catch (ErrnoException | IOException e) {
      return false;
    }
  }

  public List<NetworkInterface> interfaces() throws ErrnoException {
    return ask(() -> NetworkInterface.networkInterfaces().toList());
  }

  public Resolver resolver() throws ErrnoException {
    return ask(Resolver::new);
  }

  private int open(HostCall<Socket> socket) throws ErrnoException {
    return descriptors.add(
        ask(
            () -> {
              polling.host().ensureStarted();
              return socket.call();
            }));
  }

  private <T> T ask(HostCall<T> request) throws ErrnoException {
    if (!allowed) {
      throw new ErrnoException(Errno.EACCES);
    }
    return HostCall.get(request);
  }
}
