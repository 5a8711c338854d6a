package dev.granita.os;

import java.net.SocketOption;
import java.nio.channels.NetworkChannel;

/**
 * The socket options, with Linux's levels and numbers. Each is named as the host's {@code
 * SocketOption} is, which also finds those of {@code jdk.net} without a need for that module.
 */
public enum SocketSetting {
  SO_REUSEADDR(1, 2),
  SO_BROADCAST(1, 6),
  SO_SNDBUF(1, 7),
  SO_RCVBUF(1, 8),
  SO_KEEPALIVE(1, 9),
  SO_OOBINLINE(1, 10),
  SO_LINGER(1, 13),
  SO_REUSEPORT(1, 15),
  SO_INCOMING_NAPI_ID(1, 56),
  TCP_NODELAY(6, 1),
  TCP_KEEPIDLE(6, 4),
  TCP_KEEPINTERVAL(6, 5),
  TCP_KEEPCOUNT(6, 6),
  TCP_QUICKACK(6, 12),
  IP_TOS(0, 1, 67),
  IP_DONTFRAGMENT(0, 10, 23),
  IP_MULTICAST_TTL(0, 33, 18),
  IP_MULTICAST_LOOP(0, 34, 19);

  private static final int IPV6_LEVEL = 41;

  private final int level;
  private final int number;
  private final int ipv6Number;

  SocketSetting(int level, int number) {
    this(level, number, -1);
  }

  SocketSetting(int level, int number, int ipv6Number) {
    this.level = level;
    this.number = number;
    this.ipv6Number = ipv6Number;
  }

  public static SocketSetting of(int level, int number) throws ErrnoException {
    for (SocketSetting setting : values()) {
      if (level == IPV6_LEVEL
          ? setting.ipv6Number == number
          : setting.level == level && setting.number == number) {
        return setting;
      }
    }
    throw new ErrnoException(Errno.ENOPROTOOPT);
  }

  SocketOption<?> on(NetworkChannel channel) throws ErrnoException {
    for (SocketOption<?> option : channel.supportedOptions()) {
      if (option.name().equals(name())) {
        return option;
      }
    }
    throw new ErrnoException(Errno.ENOPROTOOPT);
  }
}
