package dev.granita.natives.net;

import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

@Natives("java/net/Inet4AddressImpl")
final class Inet4LookupNatives {
  private final NameLookup lookup;

  Inet4LookupNatives(Jvm jvm) {
    lookup = new NameLookup(jvm);
  }

  @Native
  String getLocalHostName(GuestObject self) {
    return lookup.ownName();
  }

  @Native
  Object[] lookupAllHostAddr(GuestObject self, GuestObject name) {
    return lookup.addressesOf(name, NameLookup.IPV4);
  }

  @Native
  String getHostByAddr(GuestObject self, byte[] address) {
    return lookup.nameOf(address);
  }

  @Native
  boolean isReachable0(
      GuestObject self, byte[] address, int timeoutMillis, byte @Nullable [] from, int hops) {
    return lookup.isReachable(Addresses.of(address, 0), from, hops, timeoutMillis);
  }
}
