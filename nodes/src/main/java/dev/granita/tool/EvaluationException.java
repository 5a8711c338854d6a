package dev.granita.tool;

import com.oracle.truffle.api.exception.AbstractTruffleException;

/** A debugger's expression has no value. The message says why, to the user. */
@SuppressWarnings("serial")
final class EvaluationException extends AbstractTruffleException {
  EvaluationException(String message) {
    super(message);
  }
}
