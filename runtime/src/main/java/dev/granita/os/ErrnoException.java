package dev.granita.os;

/** A system call failed. This is an ordinary result, so it takes no stack trace. */
public final class ErrnoException extends Exception {
  private static final long serialVersionUID = 1L;

  private final Errno errno;

  public ErrnoException(Errno errno) {
    super(errno.message(), null, false, false);
    this.errno = errno;
  }

  public Errno errno() {
    return errno;
  }
}
