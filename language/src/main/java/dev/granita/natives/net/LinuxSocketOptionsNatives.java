package dev.granita.natives.net;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.Accounts;
import dev.granita.os.DescriptorTable;
import dev.granita.os.ErrnoException;
import dev.granita.os.FileCalls;
import dev.granita.os.Network;
import dev.granita.os.Socket;
import dev.granita.os.SocketSetting;
import dev.granita.os.StreamSocket;
import dev.granita.vm.Jvm;
import java.nio.file.attribute.UserPrincipal;
import jdk.net.UnixDomainPrincipal;

/** The options of {@code jdk.net.ExtendedSocketOptions}. */
@Natives("jdk/net/LinuxSocketOptions")
final class LinuxSocketOptionsNatives {
  private final Network network;
  private final DescriptorTable table;
  private final FileCalls files;

  LinuxSocketOptionsNatives(Jvm jvm) {
    network = jvm.os().network();
    table = jvm.os().descriptors();
    files = jvm.os().files();
  }

  @Native
  boolean keepAliveOptionsSupported0() {
    return network.supports(SocketSetting.TCP_KEEPIDLE);
  }

  @Native
  boolean quickAckSupported0() {
    return network.supports(SocketSetting.TCP_QUICKACK);
  }

  @Native
  boolean incomingNapiIdSupported0() {
    return network.supports(SocketSetting.SO_INCOMING_NAPI_ID);
  }

  @Native
  int getTcpKeepAliveProbes0(int number) {
    return get(number, SocketSetting.TCP_KEEPCOUNT);
  }

  @Native
  void setTcpKeepAliveProbes0(int number, int value) {
    set(number, SocketSetting.TCP_KEEPCOUNT, value);
  }

  @Native
  int getTcpKeepAliveTime0(int number) {
    return get(number, SocketSetting.TCP_KEEPIDLE);
  }

  @Native
  void setTcpKeepAliveTime0(int number, int value) {
    set(number, SocketSetting.TCP_KEEPIDLE, value);
  }

  @Native
  int getTcpKeepAliveIntvl0(int number) {
    return get(number, SocketSetting.TCP_KEEPINTERVAL);
  }

  @Native
  void setTcpKeepAliveIntvl0(int number, int value) {
    set(number, SocketSetting.TCP_KEEPINTERVAL, value);
  }

  @Native
  boolean getQuickAck0(int number) {
    return get(number, SocketSetting.TCP_QUICKACK) != 0;
  }

  @Native
  void setQuickAck0(int number, boolean on) {
    set(number, SocketSetting.TCP_QUICKACK, on ? 1 : 0);
  }

  @Native
  boolean getIpDontFragment0(int number, boolean ipv6) {
    return get(number, SocketSetting.IP_DONTFRAGMENT) != 0;
  }

  @Native
  void setIpDontFragment0(int number, boolean on, boolean ipv6) {
    set(number, SocketSetting.IP_DONTFRAGMENT, on ? 1 : 0);
  }

  @Native
  int getIncomingNapiId0(int number) {
    return get(number, SocketSetting.SO_INCOMING_NAPI_ID);
  }

  /** The user's number is in the upper half, and the group's in the lower. */
  @Native
  long getSoPeerCred0(int number) {
    try {
      UnixDomainPrincipal peer = SocketCalls.as(StreamSocket.class, table.get(number)).peer();
      return idOf(Accounts.USERS, peer.user()) << Integer.SIZE
          | idOf(Accounts.GROUPS, peer.group());
    } catch (ErrnoException e) {
      throw SocketCalls.plainFailure(e);
    }
  }

  /** The host names an account that is in no table by its number. */
  private long idOf(Accounts accounts, UserPrincipal account) {
    String name = account.getName();
    return Integer.toUnsignedLong(
        name.matches("-?[0-9]{1,10}") ? (int) Long.parseLong(name) : accounts.idOf(files, name));
  }

  private int get(int number, SocketSetting setting) {
    try {
      return SocketCalls.as(Socket.class, table.get(number)).option(setting);
    } catch (ErrnoException e) {
      throw SocketCalls.plainFailure(e);
    }
  }

  private void set(int number, SocketSetting setting, int value) {
    try {
      SocketCalls.as(Socket.class, table.get(number)).setOption(setting, value);
    } catch (ErrnoException e) {
      throw SocketCalls.plainFailure(e);
    }
  }
}
