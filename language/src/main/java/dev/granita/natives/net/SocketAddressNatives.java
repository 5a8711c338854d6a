package dev.granita.natives.net;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import java.net.Inet6Address;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The layout of Linux's {@code sockaddr_in} and {@code sockaddr_in6}. */
@Natives("sun/nio/ch/NativeSocketAddress")
final class SocketAddressNatives {
  private SocketAddressNatives() {}

  /** Only the port is in network order. */
  static void encode(InetSocketAddress address, ByteBuffer into) {
    into.putChar(offsetSin4Port(), (char) address.getPort()).order(ByteOrder.nativeOrder());
    byte[] bytes = address.getAddress().getAddress();
    if (address.getAddress() instanceof Inet6Address six) {
      into.putShort(offsetFamily(), (short) AFINET6()).put(offsetSin6Addr(), bytes);
      into.putInt(offsetSin6ScopeId(), six.getScopeId());
    } else {
      into.putShort(offsetFamily(), (short) AFINET()).put(offsetSin4Addr(), bytes);
    }
  }

  static InetSocketAddress decode(ByteBuffer from) {
    int port = from.getChar(offsetSin4Port());
    boolean six = from.order(ByteOrder.nativeOrder()).getShort(offsetFamily()) == AFINET6();
    byte[] bytes = new byte[six ? 16 : 4];
    from.get(six ? offsetSin6Addr() : offsetSin4Addr(), bytes);
    return new InetSocketAddress(
        Addresses.of(bytes, six ? from.getInt(offsetSin6ScopeId()) : 0), port);
  }

  @Native
  static int AFINET() {
    return 2;
  }

  @Native
  static int AFINET6() {
    return 10;
  }

  @Native
  static int sizeofSockAddr4() {
    return 16;
  }

  @Native
  static int sizeofSockAddr6() {
    return 28;
  }

  @Native
  static int sizeofFamily() {
    return Short.BYTES;
  }

  @Native
  static int offsetFamily() {
    return 0;
  }

  @Native
  static int offsetSin4Port() {
    return 2;
  }

  @Native
  static int offsetSin4Addr() {
    return 4;
  }

  @Native
  static int offsetSin6Port() {
    return 2;
  }

  @Native
  static int offsetSin6FlowInfo() {
    return 4;
  }

  @Native
  static int offsetSin6Addr() {
    return 8;
  }

  @Native
  static int offsetSin6ScopeId() {
    return 24;
  }
}
