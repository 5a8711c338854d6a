package dev.granita.os;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import org.jspecify.annotations.Nullable;

/** A TCP or Unix domain socket that accepts connections. */
public final class ListeningSocket extends Socket {
  private final ServerSocketChannel channel;
  private volatile boolean isBound;

  ListeningSocket(Polling polling, ServerSocketChannel channel) throws IOException {
    super(polling, channel);
    this.channel = channel;
  }

  /**
   * The host binds and listens in one step, and the guest asks for its port before it names a
   * backlog. So the backlog is the longest that the host allows.
   */
  @Override
  public void bind(SocketAddress address) throws ErrnoException {
    HostCall.run(() -> channel.bind(address, Integer.MAX_VALUE));
    synchronized (polling) {
      isBound = true;
      watchersChanged();
    }
  }

  /** A socket that is bound listens already. */
  public void listen() throws ErrnoException {
    if (!isBound) {
      bind(new InetSocketAddress(0));
    }
  }

  StreamSocket accept() throws ErrnoException {
    if (!isBound) {
      throw new ErrnoException(Errno.EINVAL);
    }
    SocketChannel accepted =
        whenReady(IN, () -> this.<@Nullable SocketChannel>consuming(IN, channel::accept));
    return HostCall.get(() -> new StreamSocket(polling, accepted));
  }

  @Override
  int operationsFor(int events) {
    return (events & IN) != 0 && isBound ? SelectionKey.OP_ACCEPT : 0;
  }

  @Override
  public int read(ByteBuffer into) throws ErrnoException {
    throw new ErrnoException(Errno.ENOTCONN);
  }

  @Override
  public int write(ByteBuffer from) throws ErrnoException {
    throw new ErrnoException(Errno.EPIPE);
  }
}
