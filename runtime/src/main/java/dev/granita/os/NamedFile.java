package dev.granita.os;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A descriptor for something in a back end. It may be renamed or removed while it is open. */
abstract class NamedFile extends Descriptor {
  final Location location;
  final FileStatus whenOpened;

  NamedFile(Location location, FileStatus whenOpened) {
    this.location = location;
    this.whenOpened = whenOpened;
  }

  /** The back ends have no {@code fstat}, so a file that lost its name keeps its old attributes. */
  @Override
  public FileStatus status() throws ErrnoException {
    return Objects.requireNonNullElse(statusByName(), whenOpened);
  }

  @Override
  public final String path() throws ErrnoException {
    if (statusByName() == null) {
      throw new ErrnoException(Errno.ESTALE);
    }
    return location.path();
  }

  /** Null if the path no longer leads to this file. */
  private @Nullable FileStatus statusByName() {
    FileStatus status = location.statusOrNull(true);
    return status != null && status.isSameFile(whenOpened) ? status : null;
  }
}
