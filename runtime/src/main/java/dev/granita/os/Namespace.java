package dev.granita.os;

import com.oracle.truffle.api.TruffleLanguage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Decides which back end serves a path. This is the one place where file access is confined. */
final class Namespace {
  private final BackEnd host = new HostBackEnd();
  private final BackEnd general;
  private final List<Path> jdkRoots = new ArrayList<>();
  private final List<Path> codeRoots = new ArrayList<>();
  private final String workingDirectory;

  Namespace(TruffleLanguage.Env env, boolean hostFiles, Path javaHome, List<Path> codePaths) {
    if (hostFiles) {
      general = host;
      workingDirectory = Path.of("").toAbsolutePath().toString();
      return;
    }
    general = new TruffleBackEnd(env);
    workingDirectory = env.isFileIOAllowed() ? env.getCurrentWorkingDirectory().getPath() : "/";
    addRoot(jdkRoots, javaHome);
    for (Path root : codePaths) {
      addRoot(codeRoots, root);
    }
  }

  private static void addRoot(List<Path> roots, Path root) {
    roots.add(root.toAbsolutePath().normalize());
    try {
      // The guest's class loaders open the canonical path.
      roots.add(root.toRealPath());
    } catch (IOException _) {
      // An entry of the class path need not exist, and then it has no other name.
    }
  }

  String workingDirectory() {
    return workingDirectory;
  }

  Location forReading(String path) throws ErrnoException {
    String absolute = absolute(path);
    if (!jdkRoots.isEmpty()) {
      // The host gets the very path that was checked: in the original, ".." after a symbolic link
      // could lead out of the root.
      Path normal = HostCall.get(() -> Path.of(absolute).normalize());
      // The JDK's own links, as to the system's certificates, are part of it. Others must stay
      // inside.
      if (isUnder(jdkRoots, normal)
          || (isUnder(codeRoots, normal)
              && isUnder(
                  codeRoots, HostCall.get(() -> normal.toFile().getCanonicalFile().toPath())))) {
        return new Location(host, normal.toString());
      }
    }
    return new Location(general, absolute);
  }

  private static boolean isUnder(List<Path> roots, Path path) {
    for (Path root : roots) {
      if (path.startsWith(root)) {
        return true;
      }
    }
    return false;
  }

  /** The read-only roots grant nothing here, and take nothing away. */
  Location forWriting(String path) throws ErrnoException {
    return new Location(general, absolute(path));
  }

  private String absolute(String path) throws ErrnoException {
    if (path.isEmpty()) {
      throw new ErrnoException(Errno.ENOENT);
    }
    return path.charAt(0) == '/' ? path : workingDirectory + '/' + path;
  }
}
