package dev.granita.os;

import com.oracle.truffle.api.TruffleLanguage;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What one context has of an operating system: its descriptors, files and environment. */
public final class OperatingSystem implements AutoCloseable {
  /**
   * The encoding of file names and environment variables. It is the host's, since the host can name
   * no other files, and the guest's {@code sun.jnu.encoding} must agree with it.
   */
  public static final Charset NAME_CHARSET =
      Charset.forName(System.getProperty("sun.jnu.encoding"));

  private final TruffleLanguage.Env env;
  private final boolean hostFiles;
  private final Namespace namespace;
  private final DescriptorTable descriptors;
  private final FileCalls files;
  private final Processes processes;
  private final Polling polling;
  private final Network network;

  /**
   * Starts with the three standard streams open.
   *
   * @param hostFiles whether the guest gets all of the host's files, whatever {@code env} allows
   * @param javaHome the JDK, which the guest can always read
   * @param codePaths other host files and directories that the guest can always read
   */
  public OperatingSystem(
      TruffleLanguage.Env env, boolean hostFiles, Path javaHome, List<Path> codePaths) {
    this.env = env;
    this.hostFiles = hostFiles;
    Descriptor in = Stream.standard(0, env.in(), null);
    Descriptor out = Stream.standard(1, null, env.out());
    Descriptor err = Stream.standard(2, null, env.err());
    Descriptor random = new RandomDevice();
    namespace = new Namespace(env, hostFiles, javaHome, codePaths);
    descriptors =
        new DescriptorTable(
            in,
            out,
            err,
            hasFiles() || env.isSocketIOAllowed()
                ? DescriptorTable.LIMIT
                : DescriptorTable.CONFINED_LIMIT);
    polling = new Polling(descriptors);
    network = new Network(env.isSocketIOAllowed(), descriptors, polling, namespace);
    files =
        new FileCalls(
            namespace,
            descriptors,
            Map.of(
                "/dev/stdin",
                in,
                "/dev/stdout",
                out,
                "/dev/stderr",
                err,
                "/dev/null",
                new NullDevice(),
                "/dev/random",
                random,
                "/dev/urandom",
                random));
    processes = new Processes(env, this, hostFiles);
  }

  /** Whether the guest has any files besides the read-only ones. */
  public boolean hasFiles() {
    return hostFiles || env.isFileIOAllowed();
  }

  public DescriptorTable descriptors() {
    return descriptors;
  }

  public Processes processes() {
    return processes;
  }

  /** {@code inotify_init}: gives the number of a new {@link DirectoryWatch}. */
  public int newDirectoryWatch() throws ErrnoException {
    return descriptors.add(new DirectoryWatch(polling, namespace));
  }

  public Polling polling() {
    return polling;
  }

  public Network network() {
    return network;
  }

  public FileCalls files() {
    return files;
  }

  /** An absolute path, for {@code user.dir}. It is the root in a context that has no files. */
  public String workingDirectory() {
    return namespace.workingDirectory();
  }

  public Map<String, String> environment() {
    return env.getEnvironment();
  }

  /**
   * Whether standard stream 0, 1 or 2 of the process is a terminal. It takes host files to tell.
   */
  public boolean isTerminal(int number) {
    try {
      String device = hostFiles ? files.readLink("/proc/self/fd/" + number) : "";
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (ErrnoException e) {
      return false;
    }
  }

  /** Closes every descriptor. The embedder's own streams stay open. */
  @Override
  public void close() {
    processes.close();
    descriptors.closeAll();
    polling.host().close();
  }
}
