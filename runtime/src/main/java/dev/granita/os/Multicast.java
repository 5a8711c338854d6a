package dev.granita.os;

import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.StandardSocketOptions;
import java.nio.channels.DatagramChannel;
import java.nio.channels.MembershipKey;
import org.jspecify.annotations.Nullable;

/** The groups of a UDP socket, and the interface through which it sends to groups. */
public final class Multicast {
  private final DatagramChannel channel;

  Multicast(DatagramChannel channel) {
    this.channel = channel;
  }

  /** Joins or leaves a group, for all senders or for one. */
  public void setMember(
      boolean isMember, InetAddress group, NetworkInterface through, @Nullable InetAddress source)
      throws ErrnoException {
    MembershipKey key = membership(group, through, source);
    if (!isMember) {
      key.drop();
    }
  }

  /** Shuts out one sender to a group that has been joined, or lets it in again. */
  public void setBlocked(
      boolean isBlocked, InetAddress group, NetworkInterface through, InetAddress source)
      throws ErrnoException {
    MembershipKey key = membership(group, through, null);
    HostCall.get(() -> isBlocked ? key.block(source) : key.unblock(source));
  }

  /** Null if the system chooses. */
  public @Nullable NetworkInterface outgoing() throws ErrnoException {
    return HostCall.<@Nullable NetworkInterface>get(
        () -> channel.getOption(StandardSocketOptions.IP_MULTICAST_IF));
  }

  public void setOutgoing(NetworkInterface through) throws ErrnoException {
    HostCall.run(() -> channel.setOption(StandardSocketOptions.IP_MULTICAST_IF, through));
  }

  /** The host gives the key that it has already, so none is kept here. */
  private MembershipKey membership(
      InetAddress group, NetworkInterface through, @Nullable InetAddress source)
      throws ErrnoException {
    return HostCall.get(
        () -> source == null ? channel.join(group, through) : channel.join(group, through, source));
  }
}
