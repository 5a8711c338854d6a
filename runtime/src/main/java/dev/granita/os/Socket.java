package dev.granita.os;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.SocketOption;
import java.nio.channels.NetworkChannel;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import org.jspecify.annotations.Nullable;

/**
 * A socket, on a host channel that never blocks, and which a host interrupt therefore never closes.
 *
 * <p>Only a call on the socket itself can make it less ready. So an event that the host reported
 * holds until the next such call, and the host is asked only for the other watched events.
 */
public abstract class Socket extends Pollable {
  private final SelectableChannel selectable;
  private final NetworkChannel network;
  private int knownEvents;
  private int hostInterest;

  /** The key in this socket's own selector, once a thread has waited there. */
  private @Nullable SelectionKey ownKey;

  <C extends SelectableChannel & NetworkChannel> Socket(Polling polling, C channel)
      throws IOException {
    super(polling);
    selectable = channel.configureBlocking(false);
    network = channel;
  }

  /** The {@code SelectionKey} operations that tell of these events. */
  int operationsFor(int events) {
    return ((events & IN) == 0 ? 0 : SelectionKey.OP_READ)
        | ((events & OUT) == 0 ? 0 : SelectionKey.OP_WRITE);
  }

  /** The host says that these operations are ready. */
  void selected(int operations) {
    knownEvents |= (operations & (SelectionKey.OP_READ | SelectionKey.OP_ACCEPT)) == 0 ? 0 : IN;
    knownEvents |= (operations & SelectionKey.OP_WRITE) == 0 ? 0 : OUT;
    watchersChanged();
    wakeWatchers();
  }

  @Override
  int readiness() {
    return knownEvents;
  }

  @Override
  final void watchersChanged() {
    int operations = operationsFor(watchedEvents() & ~knownEvents);
    if (operations != hostInterest && !isClosed() && selectable.isOpen()) {
      hostInterest = operations;
      polling.host().setInterest(this, selectable, operations);
    }
  }

  /** A thread that waits alone does so directly, while the context has selectors to spare. */
  @Override
  final Sleeper newSleeper(int events, long timeoutMillis) {
    if (timeoutMillis != 0 && !hasWatchers() && !isClosed()) {
      ownKey = ownKey != null ? ownKey : polling.host().openOwnSelector(selectable);
      if (ownKey != null) {
        return new DirectSleeper(this, ownKey, events, timeoutMillis);
      }
    }
    return super.newSleeper(events, timeoutMillis);
  }

  /** Makes a host call after which the event may no longer hold. */
  final <T extends @Nullable Object> T consuming(int event, HostCall<T> call)
      throws ErrnoException {
    try {
      return HostCall.get(call);
    } finally {
      synchronized (polling) {
        knownEvents &= ~event;
        watchersChanged();
      }
    }
  }

  public void bind(SocketAddress address) throws ErrnoException {
    HostCall.run(() -> network.bind(address));
  }

  public void connect(SocketAddress address) throws ErrnoException {
    throw new ErrnoException(Errno.EISCONN);
  }

  /** {@code getsockname}. A socket that is not bound has the wildcard address. */
  public final SocketAddress localAddress() throws ErrnoException {
    SocketAddress address = HostCall.<@Nullable SocketAddress>get(network::getLocalAddress);
    return address == null ? new InetSocketAddress(0) : address;
  }

  /** {@code getsockopt}, where a flag is 0 or 1. */
  public int option(SocketSetting setting) throws ErrnoException {
    SocketOption<?> option = setting.on(network);
    Object value = HostCall.get(() -> network.getOption(option));
    return value instanceof Boolean flag ? (flag ? 1 : 0) : (Integer) value;
  }

  public void setOption(SocketSetting setting, int value) throws ErrnoException {
    SocketOption<?> option = setting.on(network);
    HostCall.run(() -> set(option, option.type() == Boolean.class ? (Object) (value != 0) : value));
  }

  @Override
  final void close() throws ErrnoException {
    synchronized (polling) {
      super.close();
      polling.host().forget(selectable);
      if (ownKey != null) {
        polling.host().closeOwnSelector(ownKey);
        ownKey = null;
      }
    }
    HostCall.run(selectable::close);
  }

  private <T> void set(SocketOption<T> option, Object value) throws IOException {
    network.setOption(option, option.type().cast(value));
  }
}
