package dev.granita.os;

import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * Asks the host about names and addresses. Nothing can wake a thread that is in the host's
 * resolver, so each question gets a thread of its own, and the guest waits for that.
 */
public final class Resolver {
  Resolver() {}

  /** {@code gethostname}. */
  public String ownName() throws IOException {
    return Files.readString(Path.of("/proc/sys/kernel/hostname")).strip();
  }

  public List<InetAddress> addressesOf(String name) throws IOException {
    return ask(() -> List.of(InetAddress.getAllByName(name)));
  }

  public String nameOf(InetAddress address) throws IOException {
    String name = ask(address::getCanonicalHostName);
    if (name.equals(address.getHostAddress())) {
      throw new UnknownHostException();
    }
    return name;
  }

  /** Asks through the interface that has the address {@code from}, or through any. */
  public boolean isReachable(
      InetAddress address, @Nullable InetAddress from, int hops, int timeoutMillis)
      throws IOException {
    NetworkInterface through = from == null ? null : NetworkInterface.getByInetAddress(from);
    return ask(() -> address.isReachable(through, hops, timeoutMillis));
  }

  private static <T> T ask(Callable<T> question) throws IOException {
    return Detached.call("granita-resolver", question);
  }
}
