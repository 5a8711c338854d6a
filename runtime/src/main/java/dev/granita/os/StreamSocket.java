package dev.granita.os;

import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import jdk.net.ExtendedSocketOptions;
import jdk.net.UnixDomainPrincipal;
import org.jspecify.annotations.Nullable;

/** One end of a TCP or Unix domain connection. */
public final class StreamSocket extends Socket {
  private final SocketChannel channel;

  /** Why the connection could not be made. The host has closed the channel then. */
  private volatile @Nullable Errno connectError;

  private volatile boolean outputShut;

  StreamSocket(Polling polling, SocketChannel channel) throws IOException {
    super(polling, channel);
    this.channel = channel;
  }

  @Override
  public void connect(SocketAddress address) throws ErrnoException {
    if (channel.isConnected() || channel.isConnectionPending()) {
      throw new ErrnoException(Errno.EISCONN);
    }
    if (consuming(OUT, () -> channel.connect(address))) {
      return;
    }
    if (!isBlocking()) {
      throw new ErrnoException(Errno.EINPROGRESS);
    }
    awaitConnection(FOREVER);
  }

  /** Gives false if the connection is still under way when the time is up. */
  public boolean awaitConnection(long timeoutMillis) throws ErrnoException {
    int events = poll(OUT, timeoutMillis);
    Errno error = connectError;
    if (error != null) {
      throw new ErrnoException(error);
    }
    return events != 0;
  }

  public SocketAddress remoteAddress() throws ErrnoException {
    checkConnected();
    return HostCall.get(channel::getRemoteAddress);
  }

  /** Who is at the other end of a Unix domain connection. */
  public UnixDomainPrincipal peer() throws ErrnoException {
    return HostCall.get(() -> channel.getOption(ExtendedSocketOptions.SO_PEERCRED));
  }

  @Override
  public int read(ByteBuffer into) throws ErrnoException {
    return (int) read(new ByteBuffer[] {into});
  }

  @Override
  public long read(ByteBuffer[] into) throws ErrnoException {
    checkConnected();
    if (remaining(into) == 0) {
      return 0;
    }
    HostCall<Long> call = () -> into.length == 1 ? channel.read(into[0]) : channel.read(into);
    return Math.max(0, whenReady(IN, () -> unlessZero(consuming(IN, call))));
  }

  @Override
  public int write(ByteBuffer from) throws ErrnoException {
    return (int) write(new ByteBuffer[] {from});
  }

  @Override
  public long write(ByteBuffer[] from) throws ErrnoException {
    checkConnected();
    HostCall<Long> call = () -> from.length == 1 ? channel.write(from[0]) : channel.write(from);
    return writeInParts(
        remaining(from),
        () -> {
          if (outputShut) {
            throw new ErrnoException(Errno.EPIPE);
          }
          return unlessZero(consuming(OUT, call));
        });
  }

  @Override
  public long available() throws ErrnoException {
    checkConnected();
    return HostCall.get(Channels.newInputStream(channel)::available);
  }

  public void sendUrgent(byte data) throws ErrnoException {
    HostCall.run(() -> channel.socket().sendUrgentData(data));
  }

  public void shutdown(boolean input, boolean output) throws ErrnoException {
    checkConnected();
    if (input) {
      HostCall.run(channel::shutdownInput);
    }
    if (output) {
      outputShut = true;
      HostCall.run(channel::shutdownOutput);
    }
  }

  @Override
  public int option(SocketSetting setting) throws ErrnoException {
    if (setting == SocketSetting.SO_OOBINLINE) {
      return HostCall.get(channel.socket()::getOOBInline) ? 1 : 0;
    }
    return super.option(setting);
  }

  @Override
  public void setOption(SocketSetting setting, int value) throws ErrnoException {
    if (setting == SocketSetting.SO_OOBINLINE) {
      HostCall.run(() -> channel.socket().setOOBInline(value != 0));
    } else {
      super.setOption(setting, value);
    }
  }

  @Override
  int operationsFor(int events) {
    if (channel.isConnected()) {
      return super.operationsFor(events);
    }
    return events != 0 && channel.isConnectionPending() ? SelectionKey.OP_CONNECT : 0;
  }

  /** Linux completes a connection by itself, but the host's channel must be told to. */
  @Override
  void selected(int operations) {
    boolean connected = false;
    try {
      connected = (operations & SelectionKey.OP_CONNECT) != 0 && channel.finishConnect();
    } catch (IOException e) {
      connectError = Errno.of(e);
    }
    super.selected(connected ? SelectionKey.OP_WRITE : operations);
  }

  @Override
  int readiness() {
    return connectError == null ? super.readiness() : IN | OUT | ERROR | HANG_UP;
  }

  private void checkConnected() throws ErrnoException {
    if (!channel.isConnected()) {
      throw new ErrnoException(Errno.ENOTCONN);
    }
  }

  private static @Nullable Long unlessZero(long count) {
    return count == 0 ? null : count;
  }
}
