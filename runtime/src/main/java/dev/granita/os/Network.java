package dev.granita.os;

import java.io.IOException;
import java.net.NetworkInterface;
import java.net.ProtocolFamily;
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

  Network(boolean allowed, DescriptorTable descriptors, Polling polling) {
    this.allowed = allowed;
    this.descriptors = descriptors;
    this.polling = polling;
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
