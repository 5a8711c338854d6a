package dev.granita.natives.net;

import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.DatagramSocket;
import dev.granita.os.Errno;
import dev.granita.os.ErrnoException;
import dev.granita.os.Multicast;
import dev.granita.os.Network;
import dev.granita.vm.Jvm;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Multicast groups. IPv4 names an interface by one of its addresses, and IPv6 by its index. */
@Natives("sun/nio/ch/Net")
final class MulticastNatives {
  /** The address or the index that leaves the choice to the system. */
  private static final int ANY = 0;

  private final Network network;
  private final SocketCalls sockets;

  MulticastNatives(Jvm jvm) {
    network = jvm.os().network();
    sockets = new SocketCalls(jvm);
  }

  @Native
  int joinOrDrop4(boolean join, GuestObject fd, int group, int through, int source) {
    InetAddress sender = source == ANY ? null : address(source);
    return change(fd, groups -> groups.setMember(join, address(group), having(through), sender));
  }

  @Native
  int joinOrDrop6(boolean join, GuestObject fd, byte[] group, int index, byte @Nullable [] source) {
    InetAddress sender = source == null ? null : address(source);
    return change(fd, groups -> groups.setMember(join, address(group), numbered(index), sender));
  }

  @Native
  int blockOrUnblock4(boolean block, GuestObject fd, int group, int through, int source) {
    return change(
        fd, groups -> groups.setBlocked(block, address(group), having(through), address(source)));
  }

  @Native
  int blockOrUnblock6(boolean block, GuestObject fd, byte[] group, int index, byte[] source) {
    return change(
        fd, groups -> groups.setBlocked(block, address(group), numbered(index), address(source)));
  }

  @Native
  int getInterface4(GuestObject fd) {
    return outgoing(fd).stream()
        .flatMap(NetworkInterface::inetAddresses)
        .filter(Inet4Address.class::isInstance)
        .mapToInt(address -> ByteBuffer.wrap(address.getAddress()).getInt())
        .findFirst()
        .orElse(ANY);
  }

  @Native
  void setInterface4(GuestObject fd, int through) {
    change(fd, groups -> groups.setOutgoing(having(through)));
  }

  @Native
  int getInterface6(GuestObject fd) {
    return outgoing(fd).map(NetworkInterface::getIndex).orElse(ANY);
  }

  @Native
  void setInterface6(GuestObject fd, int index) {
    change(fd, groups -> groups.setOutgoing(numbered(index)));
  }

  private int change(GuestObject fd, SocketCalls.Action<Multicast> action) {
    sockets.run(fd, DatagramSocket.class, socket -> action.on(socket.multicast()));
    return 0;
  }

  private Optional<NetworkInterface> outgoing(GuestObject fd) {
    return sockets.get(
        fd, DatagramSocket.class, socket -> Optional.ofNullable(socket.multicast().outgoing()));
  }

  private NetworkInterface having(int address) throws ErrnoException {
    return find(each -> each.inetAddresses().anyMatch(address(address)::equals));
  }

  private NetworkInterface numbered(int index) throws ErrnoException {
    return find(each -> each.getIndex() == index);
  }

  private NetworkInterface find(Predicate<NetworkInterface> test) throws ErrnoException {
    return network.interfaces().stream()
        .filter(test)
        .findFirst()
        .orElseThrow(() -> new ErrnoException(Errno.ENODEV));
  }

  private static InetAddress address(int bits) {
    return address(ByteBuffer.allocate(Integer.BYTES).putInt(bits).array());
  }

  private static InetAddress address(byte[] bytes) {
    return Addresses.of(bytes, 0);
  }
}
