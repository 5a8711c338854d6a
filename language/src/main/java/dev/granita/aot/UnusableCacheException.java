package dev.granita.aot;

/** A cache cannot be made, or cannot serve this run. The message says why, as a clause. */
@SuppressWarnings("serial")
final class UnusableCacheException extends RuntimeException {
  UnusableCacheException(String reason) {
    super(reason, null, false, false);
  }
}
