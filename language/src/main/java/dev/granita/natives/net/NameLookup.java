package dev.granita.natives.net;

import dev.granita.model.GuestException;
import dev.granita.model.GuestObject;
import dev.granita.model.Throw;
import dev.granita.os.ErrnoException;
import dev.granita.os.Network;
import dev.granita.vm.Jvm;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Name lookup for both families. To a context without sockets, every host is unknown. */
final class NameLookup {
  // The bits of InetAddressResolver.LookupPolicy.
  static final int IPV4 = 1;
  private static final int IPV6 = 2;
  private static final int IPV6_FIRST = 8;

  private final Jvm jvm;
  private final Network network;
  private final Addresses addresses;

  NameLookup(Jvm jvm) {
    this.jvm = jvm;
    network = jvm.os().network();
    addresses = new Addresses(jvm);
  }

  String ownName() {
    try {
      return network.resolver().ownName();
    } catch (ErrnoException | IOException e) {
      throw unknown(e.getMessage());
    }
  }

  Object[] addressesOf(GuestObject guestName, int policy) {
    String name = jvm.strings().toHost(guestName);
    List<GuestObject> found;
    try {
      found =
          network.resolver().addressesOf(name).stream()
              .filter(address -> (policy & (address instanceof Inet4Address ? IPV4 : IPV6)) != 0)
              .sorted(
                  Comparator.comparing(
                      address -> (address instanceof Inet4Address) == ((policy & IPV6_FIRST) != 0)))
              .map(address -> addresses.toGuest(address, guestName))
              .toList();
    } catch (ErrnoException e) {
      throw unknown(name + ": " + e.getMessage());
    } catch (IOException e) {
      throw unknown(e.getMessage());
    }
    if (found.isEmpty()) {
      throw unknown(name + ": No address associated with hostname");
    }
    return addresses.arrayOf(found);
  }

  String nameOf(byte[] address) {
    try {
      return network.resolver().nameOf(Addresses.of(address, 0));
    } catch (ErrnoException | IOException e) {
      throw unknown(e.getMessage());
    }
  }

  boolean isReachable(InetAddress address, byte @Nullable [] from, int hops, int timeoutMillis) {
    try {
      return network
          .resolver()
          .isReachable(address, from == null ? null : Addresses.of(from, 0), hops, timeoutMillis);
    } catch (ErrnoException | IOException e) {
      throw SocketCalls.plainFailure(e);
    }
  }

  private static GuestException unknown(@Nullable String message) {
    return Throw.of("java/net/UnknownHostException", message);
  }
}
