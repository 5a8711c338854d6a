package dev.granita.os;

import java.nio.file.LinkOption;
import org.jspecify.annotations.Nullable;

/** An absolute path, and the back end that serves it. */
record Location(BackEnd backEnd, String path) {
  FileStatus status(boolean followLinks) throws ErrnoException {
    return HostCall.get(() -> backEnd.status(path, linkOptions(followLinks)));
  }

  @Nullable FileStatus statusOrNull(boolean followLinks) {
    try {
      return status(followLinks);
    } catch (ErrnoException e) {
      return null;
    }
  }

  static LinkOption[] linkOptions(boolean followLinks) {
    return followLinks ? new LinkOption[0] : new LinkOption[] {LinkOption.NOFOLLOW_LINKS};
  }
}
