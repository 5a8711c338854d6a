package dev.granita.memory;

/** The guest used off-heap memory that it does not own. HotSpot would have crashed. */
public final class BadAddressException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public BadAddressException(long address, long bytes) {
    super(
        "bad access to " + bytes + " bytes of off-heap memory at 0x" + Long.toHexString(address),
        null,
        false,
        false);
  }
}
