package dev.granita.natives.net;

import dev.granita.model.Allocation;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.vm.Jvm;
import java.net.InetAddress;
import java.net.InterfaceAddress;
import java.net.NetworkInterface;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the guest's copies of the host's {@code NetworkInterface}s. */
final class InterfaceObjects {
  private final Jvm jvm;
  private final Addresses addresses;

  InterfaceObjects(Jvm jvm) {
    this.jvm = jvm;
    addresses = new Addresses(jvm);
  }

  Object[] toGuest(List<NetworkInterface> hosts, @Nullable GuestObject parent) {
    return Allocation.arrayOf(
        type("NetworkInterface"), hosts.stream().map(host -> toGuest(host, parent)).toList());
  }

  GuestObject toGuest(NetworkInterface host, @Nullable GuestObject parent) {
    InstanceClass type = type("NetworkInterface");
    GuestObject copy = Allocation.construct(type, "()V");
    type.slot("name").setObject(copy, jvm.strings().toGuest(host.getName()));
    type.slot("displayName").setObject(copy, jvm.strings().toGuest(host.getDisplayName()));
    type.slot("index").setInt(copy, host.getIndex());
    type.slot("virtual").setBoolean(copy, host.isVirtual());
    type.slot("parent").setObject(copy, parent);
    type.slot("childs").setObject(copy, toGuest(host.subInterfaces().toList(), copy));
    type.slot("addrs")
        .setObject(
            copy,
            addresses.arrayOf(
                host.inetAddresses().map(address -> address(address, copy)).toList()));
    List<GuestObject> bindings =
        host.getInterfaceAddresses().stream().map(binding -> binding(binding, copy)).toList();
    type.slot("bindings").setObject(copy, Allocation.arrayOf(type("InterfaceAddress"), bindings));
    return copy;
  }

  private GuestObject binding(InterfaceAddress host, GuestObject owner) {
    InstanceClass type = type("InterfaceAddress");
    GuestObject copy = Allocation.construct(type, "()V");
    type.slot("address").setObject(copy, address(host.getAddress(), owner));
    type.slot("maskLength").setInt(copy, host.getNetworkPrefixLength());
    if (host.getBroadcast() != null) {
      type.slot("broadcast").setObject(copy, address(host.getBroadcast(), owner));
    }
    return copy;
  }

  private GuestObject address(InetAddress host, GuestObject owner) {
    GuestObject copy = addresses.toGuest(host, null);
    if (Addresses.scopeOf(host) != 0) {
      Object holder = type("Inet6Address").slot("holder6").getNonNull(copy);
      type("Inet6Address$Inet6AddressHolder").slot("scope_ifname").setObject(holder, owner);
    }
    return copy;
  }

  private InstanceClass type(String simpleName) {
    return jvm.classes().bootClass("java/net/" + simpleName);
  }
}
