package dev.granita.natives.nio;

import dev.granita.os.ErrnoException;

/** The results that {@code sun.nio.ch.IOStatus} defines for calls that moved no bytes. */
public final class IoStatus {
  public static final int END_OF_FILE = -1;
  public static final int UNAVAILABLE = -2;
  public static final int INTERRUPTED = -3;

  private IoStatus() {}

  /** The result for an error that only asks for another try. Any other is thrown. */
  public static int of(ErrnoException error, ChannelCalls.Failure failure) {
    return switch (error.errno()) {
      case EAGAIN, EINPROGRESS -> UNAVAILABLE;
      case EINTR -> INTERRUPTED;
      default -> throw failure.of(error);
    };
  }
}
