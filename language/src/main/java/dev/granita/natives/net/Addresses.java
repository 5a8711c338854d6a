package dev.granita.natives.net;

import dev.granita.model.Allocation;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Throw;
import dev.granita.vm.Jvm;
import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Converts between the guest's addresses and the host's. It never looks a name up. */
final class Addresses {
  private static final String NAME_AND_BYTES = "(Ljava/lang/String;[B)V";

  private final Jvm jvm;

  Addresses(Jvm jvm) {
    this.jvm = jvm;
  }

  /** An IPv4 address that is mapped into IPv6 comes out as IPv4. Scope 0 is no scope. */
  static InetAddress of(byte[] bytes, int scope) {
    try {
      return scope == 0
          ? InetAddress.getByAddress(bytes)
          : Inet6Address.getByAddress(null, bytes, scope);
    } catch (UnknownHostException e) {
      throw Throw.illegalArgument(e.getMessage());
    }
  }

  static int scopeOf(InetAddress address) {
    return address instanceof Inet6Address six ? six.getScopeId() : 0;
  }

  /** Whether the guest uses IPv6: the host has it, and the program has not turned it off. */
  boolean usesIpv6() {
    Object turnedOff =
        type("java/lang/Boolean")
            .method("getBoolean", "(Ljava/lang/String;)Z")
            .invoke(jvm.strings().toGuest("java.net.preferIPv4Stack"));
    return Objects.equals(turnedOff, 0)
        && jvm.os().network().supports(StandardProtocolFamily.INET6);
  }

  InetAddress toHost(GuestObject address) {
    Object bytes = type("java/net/InetAddress").method("getAddress", "()[B").invokeVirtual(address);
    InstanceClass six = type("java/net/Inet6Address");
    Object scope = six.isInstance(address) ? six.method("getScopeId", "()I").invoke(address) : null;
    return of((byte[]) Objects.requireNonNull(bytes), scope instanceof Integer id ? id : 0);
  }

  InetSocketAddress toHost(GuestObject address, int port) {
    return new InetSocketAddress(toHost(address), port);
  }

  GuestObject toGuest(InetAddress address, @Nullable GuestObject name) {
    byte[] bytes = address.getAddress();
    if (address instanceof Inet4Address) {
      return Allocation.construct(type("java/net/Inet4Address"), NAME_AND_BYTES, name, bytes);
    }
    InstanceClass six = type("java/net/Inet6Address");
    return scopeOf(address) == 0
        ? Allocation.construct(six, NAME_AND_BYTES, name, bytes)
        : Allocation.construct(six, "(Ljava/lang/String;[BI)V", name, bytes, scopeOf(address));
  }

  GuestObject toGuest(InetSocketAddress address) {
    return Allocation.construct(
        type("java/net/InetSocketAddress"),
        "(Ljava/net/InetAddress;I)V",
        toGuest(address.getAddress(), null),
        address.getPort());
  }

  Object[] arrayOf(List<GuestObject> addresses) {
    return Allocation.arrayOf(type("java/net/InetAddress"), addresses);
  }

  private InstanceClass type(String name) {
    return jvm.classes().bootClass(name).initialize();
  }
}
