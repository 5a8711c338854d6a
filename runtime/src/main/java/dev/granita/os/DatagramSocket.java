package dev.granita.os;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import org.jspecify.annotations.Nullable;

/** A UDP socket. Each call moves one whole datagram, and what does not fit a read is lost. */
public final class DatagramSocket extends Socket {
  private static final int LARGEST_DATAGRAM = 1 << 16;

  private final DatagramChannel channel;

  DatagramSocket(Polling polling, DatagramChannel channel) throws IOException {
    super(polling, channel);
    this.channel = channel;
  }

  @Override
  public void connect(SocketAddress address) throws ErrnoException {
    consuming(IN, () -> channel.disconnect().connect(address));
  }

  public Multicast multicast() {
    return new Multicast(channel);
  }

  public void disconnect() throws ErrnoException {
    consuming(IN, channel::disconnect);
  }

  /** {@code recvfrom}: gives the sender. */
  public InetSocketAddress receive(ByteBuffer into) throws ErrnoException {
    HostCall<@Nullable SocketAddress> call = () -> channel.receive(into);
    return (InetSocketAddress) whenReady(IN, () -> consuming(IN, call));
  }

  /** {@code sendto}. */
  public int send(ByteBuffer from, SocketAddress target) throws ErrnoException {
    int length = from.remaining();
    return whenReady(
        OUT, () -> consuming(OUT, () -> channel.send(from, target)) == length ? length : null);
  }

  @Override
  public int read(ByteBuffer into) throws ErrnoException {
    int start = into.position();
    receive(into);
    return into.position() - start;
  }

  @Override
  public long read(ByteBuffer[] into) throws ErrnoException {
    ByteBuffer datagram = ByteBuffer.allocate((int) Math.min(remaining(into), LARGEST_DATAGRAM));
    int length = read(datagram);
    datagram.flip();
    for (ByteBuffer part : into) {
      move(datagram, part);
    }
    return length;
  }

  @Override
  public int write(ByteBuffer from) throws ErrnoException {
    if (!channel.isConnected()) {
      throw new ErrnoException(Errno.ENOTCONN);
    }
    return send(from, HostCall.get(channel::getRemoteAddress));
  }

  @Override
  public long write(ByteBuffer[] from) throws ErrnoException {
    if (remaining(from) > LARGEST_DATAGRAM) {
      throw new ErrnoException(Errno.EMSGSIZE);
    }
    ByteBuffer datagram = ByteBuffer.allocate((int) remaining(from));
    for (ByteBuffer part : from) {
      datagram.put(part);
    }
    return write(datagram.flip());
  }
}
