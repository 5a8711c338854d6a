package dev.granita.os;

import java.nio.file.LinkOption;

/** An absolute path, and the back end that serves it. */
record Location(BackEnd backEnd, String path) {
  FileStatus status(boolean followLinks) throws ErrnoException {
    return HostCall.get(() -> backEnd.status(path, linkOptions(followLinks)));
  }

  /** Whether the path still leads to a file that was opened through it. */
  boolean leadsTo(FileStatus opened) {
    try {
      return status(true).isSameFile(opened);
    } catch (ErrnoException e) {
      return false;
    }
  }

  static LinkOption[] linkOptions(boolean followLinks) {
    return followLinks ? new LinkOption[0] : new LinkOption[] {LinkOption.NOFOLLOW_LINKS};
  }
}
