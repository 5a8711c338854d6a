package dev.granita.natives.io;

import dev.granita.os.Errno;
import dev.granita.os.ErrnoException;
import dev.granita.os.FileCalls;
import java.util.ArrayList;
import java.util.List;

/** {@code realpath} for a path whose last names need not exist. */
final class CanonicalPath {
  private CanonicalPath() {}

  /** Resolves the longest prefix that can be resolved, and tidies the rest by its text alone. */
  static String of(FileCalls files, String path) throws ErrnoException {
    for (int end = path.length(); end > 0; end = path.lastIndexOf('/', end - 1)) {
      try {
        return withoutDots(files.realPath(path.substring(0, end)) + path.substring(end));
      } catch (ErrnoException e) {
        boolean unreachable =
            e.errno() == Errno.ENOENT || e.errno() == Errno.ENOTDIR || e.errno() == Errno.EACCES;
        if (!unreachable && end < path.length()) {
          throw e;
        }
      }
    }
    return withoutDots(path);
  }

  private static String withoutDots(String absolute) {
    List<String> names = new ArrayList<>();
    for (String name : absolute.split("/", -1)) {
      if (name.equals("..")) {
        if (!names.isEmpty()) {
          names.removeLast();
        }
      } else if (!name.isEmpty() && !name.equals(".")) {
        names.add(name);
      }
    }
    return "/" + String.join("/", names);
  }
}
