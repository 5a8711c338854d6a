package dev.granita.base;

import com.oracle.truffle.api.exception.AbstractTruffleException;

/** The VM could not start. The message says why, to the user. */
@SuppressWarnings("serial")
public final class StartupException extends AbstractTruffleException {
  public StartupException(String message) {
    super(message);
  }
}
