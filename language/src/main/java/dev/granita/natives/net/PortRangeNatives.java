package dev.granita.natives.net;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.ErrnoException;
import dev.granita.os.FileCalls;
import dev.granita.vm.Jvm;
import java.nio.charset.StandardCharsets;

/** The ports from which the system picks one for a client. JNDI's DNS client asks for them. */
@Natives("sun/net/PortConfig")
final class PortRangeNatives {
  /** The JDK then takes Linux's defaults. */
  private static final int UNKNOWN = -1;

  private final FileCalls files;

  PortRangeNatives(Jvm jvm) {
    files = jvm.os().files();
  }

  @Native
  int getLower0() {
    return bound(0);
  }

  @Native
  int getUpper0() {
    return bound(1);
  }

  private int bound(int index) {
    try {
      byte[] range = files.readAll("/proc/sys/net/ipv4/ip_local_port_range");
      return Integer.parseInt(
          new String(range, StandardCharsets.US_ASCII).split("\\s+", -1)[index]);
    } catch (ErrnoException _) {
      return UNKNOWN;
    }
  }
}
