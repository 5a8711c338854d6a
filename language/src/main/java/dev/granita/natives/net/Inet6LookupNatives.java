package dev.granita.natives.net;

import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

@Natives("java/net/Inet6AddressImpl")
final class Inet6LookupNatives {
  private final NameLookup lookup;

  Inet6LookupNatives(Jvm jvm) {
    lookup = new NameLookup(jvm);
  }

  @Native
  String getLocalHostName(GuestObject self) {
    return lookup.ownName();
  }

  @Native
  Object[] lookupAllHostAddr(GuestObject self, GuestObject name, int policy) {
    return lookup.addressesOf(name, policy);
  }

  @Native
  String getHostByAddr(GuestObject self, byte[] address) {
    return lookup.nameOf(address);
  }

  @Native
  boolean isReachable0(
      GuestObject self,
      byte[] address,
      int scope,
      int timeoutMillis,
      byte @Nullable [] from,
      int hops,
      int fromScope) {
    return lookup.isReachable(Addresses.of(address, Math.max(0, scope)), from, hops, timeoutMillis);
  }
}
