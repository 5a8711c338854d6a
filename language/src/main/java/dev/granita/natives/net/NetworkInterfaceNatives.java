package dev.granita.natives.net;

import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.Errno;
import dev.granita.os.ErrnoException;
import dev.granita.os.Network;
import dev.granita.vm.Jvm;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

@Natives("java/net/NetworkInterface")
final class NetworkInterfaceNatives {
  private interface Query<T extends @Nullable Object> {
    T of(NetworkInterface host) throws SocketException;
  }

  private final Network network;
  private final Addresses addresses;
  private final InterfaceObjects objects;

  NetworkInterfaceNatives(Jvm jvm) {
    network = jvm.os().network();
    addresses = new Addresses(jvm);
    objects = new InterfaceObjects(jvm);
  }

  /** On HotSpot, this caches JNI ids. */
  @Native
  static void init() {}

  @Native
  Object[] getAll() {
    return objects.toGuest(topLevel(), null);
  }

  @Native
  @Nullable GuestObject getByName0(String name) {
    return toGuest(find(host -> host.getName().equals(name)));
  }

  @Native
  @Nullable GuestObject getByIndex0(int index) {
    return toGuest(find(host -> host.getIndex() == index));
  }

  @Native
  @Nullable GuestObject getByInetAddress0(GuestObject address) {
    return toGuest(ownerOf(address));
  }

  @Native
  boolean boundInetAddress0(GuestObject address) {
    return ownerOf(address).isPresent();
  }

  @Native
  boolean isUp0(String name, int index) {
    return ask(name, NetworkInterface::isUp);
  }

  @Native
  boolean isLoopback0(String name, int index) {
    return ask(name, NetworkInterface::isLoopback);
  }

  @Native
  boolean isP2P0(String name, int index) {
    return ask(name, NetworkInterface::isPointToPoint);
  }

  @Native
  boolean supportsMulticast0(String name, int index) {
    return ask(name, NetworkInterface::supportsMulticast);
  }

  @Native
  int getMTU0(String name, int index) {
    return ask(name, NetworkInterface::getMTU);
  }

  @Native
  byte @Nullable [] getMacAddr0(byte @Nullable [] address, String name, int index) {
    return this.<byte @Nullable []>ask(name, NetworkInterface::getHardwareAddress);
  }

  private @Nullable GuestObject toGuest(Optional<NetworkInterface> found) {
    return found.map(host -> objects.toGuest(host, null)).orElse(null);
  }

  private Optional<NetworkInterface> ownerOf(GuestObject address) {
    InetAddress wanted = addresses.toHost(address);
    return find(host -> host.inetAddresses().anyMatch(wanted::equals));
  }

  private <T extends @Nullable Object> T ask(String name, Query<T> query) {
    try {
      return query.of(
          find(host -> host.getName().equals(name))
              .orElseThrow(() -> new SocketException(Errno.ENODEV.message())));
    } catch (SocketException e) {
      throw SocketCalls.plainFailure(e);
    }
  }

  private Optional<NetworkInterface> find(Predicate<NetworkInterface> wanted) {
    List<NetworkInterface> all = new ArrayList<>();
    for (NetworkInterface host : topLevel()) {
      all.add(host);
      all.addAll(host.subInterfaces().toList());
    }
    return all.stream().filter(wanted).findFirst();
  }

  private List<NetworkInterface> topLevel() {
    try {
      return network.interfaces();
    } catch (ErrnoException e) {
      throw SocketCalls.plainFailure(e);
    }
  }
}
