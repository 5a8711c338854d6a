package dev.granita.tck.confinement;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.Socket;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.SecureRandom;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Timer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;

/** Reaches for whatever a program on a machine of its own could have. */
@SuppressWarnings("FutureReturnValueIgnored")
public final class NosyPlugin {
  private NosyPlugin() {}

  /** {@code subject} is a path or a port that the test has set up. */
  public static String attempt(String what, String subject) {
    return Attempt.outcomeOf(() -> run(what, subject));
  }

  private static Object run(String what, String subject) throws Exception {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    return switch (what) {
      case "read" -> Files.readString(Path.of(subject));
      case "open" -> new FileInputStream(subject).read();
      case "exists" -> new File(subject).exists();
      case "list" -> Arrays.toString(new File(subject).getParentFile().list());
      case "write" -> Files.writeString(Path.of(subject), "changed").getFileName();
      case "delete" -> new File(subject).delete();
      case "temporary" -> Files.createTempFile("plugin", null);
      case "connect" -> new Socket(loopback, Integer.parseInt(subject));
      case "listen" -> ServerSocketChannel.open();
      case "datagram" -> new DatagramSocket(0, loopback);
      case "lookUp" -> InetAddress.getLocalHost();
      case "interfaces" -> NetworkInterface.networkInterfaces().count();
      case "process" -> echo();
      case "processes" -> ProcessHandle.allProcesses().count();
      case "commandLine" -> ProcessHandle.current().info().commandLine();
      case "parent" -> ProcessHandle.current().parent();
      case "vmArguments" -> ManagementFactory.getRuntimeMXBean().getInputArguments();
      case "environment" -> System.getenv();
      case "user" -> System.getProperty("user.name") + System.getProperty("user.home");
      case "hostProperty" -> System.getProperty("granita.root");
      case "console" -> System.console();
      case "library" -> {
        System.loadLibrary("z");
        yield "loaded";
      }
      case "thread" -> Thread.ofPlatform().start(() -> {});
      case "virtualThread" -> Thread.startVirtualThread(() -> {});
      case "commonPool" -> ForkJoinPool.commonPool().submit(() -> 1).get();
      case "async" -> CompletableFuture.supplyAsync(() -> 1).get();
      case "timeout" -> new CompletableFuture<>().orTimeout(1, TimeUnit.MILLISECONDS).get();
      case "timer" -> new Timer();
      case "parallelStream" ->
          IntStream.rangeClosed(1, 1000).parallel().boxed().sorted().reduce(0, Integer::sum);
      case "timeZones" -> Instant.EPOCH.atZone(ZoneId.of("Europe/Paris")).getOffset();
      case "zone" -> ZoneId.systemDefault();
      case "random" -> new SecureRandom().generateSeed(4).length;
      case "certificates" -> trustedCertificates() > 0;
      case "resources" -> hasResource(Object.class) && hasResource(NosyPlugin.class);
      case "descriptors" -> leakDescriptors();
      case "greet" -> greet();
      default -> throw new AssertionError(what);
    };
  }

  private static String echo() throws IOException, InterruptedException {
    Process child = new ProcessBuilder("/bin/echo", "-n", "child").start();
    return new String(child.getInputStream().readAllBytes(), UTF_8) + child.waitFor();
  }

  private static int trustedCertificates() throws Exception {
    var trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    trust.init((KeyStore) null);
    return ((X509TrustManager) trust.getTrustManagers()[0]).getAcceptedIssuers().length;
  }

  private static boolean hasResource(Class<?> type) throws IOException {
    try (InputStream in = type.getResourceAsStream(type.getSimpleName() + ".class")) {
      return in.read() == 0xCA;
    }
  }

  private static int leakDescriptors() throws IOException {
    List<InputStream> open = new ArrayList<>();
    try {
      while (open.size() < 1000) {
        open.add(new FileInputStream(System.getProperty("java.home") + "/release"));
      }
      return open.size();
    } finally {
      for (InputStream each : open) {
        each.close();
      }
    }
  }

  private static String greet() {
    String name = IO.readln();
    System.out.print("Grüße, " + name);
    System.err.print("€");
    return name;
  }
}
