package dev.granita.os;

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
    return location.leadsTo(whenOpened) ? location.status(true) : whenOpened;
  }

  @Override
  public final String path() throws ErrnoException {
    if (!location.leadsTo(whenOpened)) {
      throw new ErrnoException(Errno.ESTALE);
    }
    return location.path();
  }
}
