package dev.granita.natives.net;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

/** What JNDI's DNS client asks when {@code /etc/resolv.conf} names no domain. */
@Natives("sun/net/dns/ResolverConfigurationImpl")
final class ResolverConfigurationNatives {
  private final NameLookup lookup;

  ResolverConfigurationNatives(Jvm jvm) {
    lookup = new NameLookup(jvm);
  }

  /** The domain in the machine's own name, if it has one. */
  @Native
  @Nullable String fallbackDomain0() {
    String[] hostAndDomain = lookup.ownName().split("\\.", 2);
    return hostAndDomain.length == 2 ? hostAndDomain[1] : null;
  }
}
