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
  private final List<Path> readOnlyRoots = new ArrayList<>();
  private final String workingDirectory;

  Namespace(TruffleLanguage.Env env, boolean hostFiles, List<Path> roots) {
    if (hostFiles) {
      general = host;
      workingDirectory = Path.of("").toAbsolutePath().toString();
      return;
    }
    general = new TruffleBackEnd(env);
    workingDirectory = env.isFileIOAllowed() ? env.getCurrentWorkingDirectory().getPath() : "/";
    for (Path root : roots) {
      readOnlyRoots.add(root.toAbsolutePath().normalize());
      try {
        // The guest's class loaders open the canonical path.
        readOnlyRoots.add(root.toRealPath());
      } catch (IOException _) {
        // An entry of the class path need not exist, and then it has no other name.
      }
    }
  }

  String workingDirectory() {
    return workingDirectory;
  }

  Location forReading(String path) throws ErrnoException {
    String absolute = absolute(path);
    if (!readOnlyRoots.isEmpty()) {
      // The host gets the very path that was checked: in the original, ".." after a symbolic link
      // could lead out of the root.
      Path normal = HostCall.get(() -> Path.of(absolute).normalize());
      for (Path root : readOnlyRoots) {
        if (normal.startsWith(root)) {
          return new Location(host, normal.toString());
        }
      }
    }
    return new Location(general, absolute);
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
