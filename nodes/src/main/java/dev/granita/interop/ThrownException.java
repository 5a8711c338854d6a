package dev.granita.interop;

import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.Node;
import org.jspecify.annotations.Nullable;

/** A guest throwable in flight outside the guest. */
@SuppressWarnings("serial")
@ExportLibrary(value = InteropLibrary.class, delegateTo = "value")
final class ThrownException extends AbstractTruffleException {
  final GuestValue value;

  ThrownException(ThrowableValue value, @Nullable Node location) {
    super(value.display(false), location);
    this.value = value;
  }

  @ExportMessage
  boolean isException() {
    return true;
  }

  @ExportMessage
  RuntimeException throwException() {
    throw this;
  }
}
