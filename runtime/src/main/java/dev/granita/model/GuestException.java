package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import org.jspecify.annotations.Nullable;

/** Carries a guest throwable up the host's stack. It takes no host stack trace. */
@SuppressWarnings("serial")
public final class GuestException extends AbstractTruffleException {
  private final GuestObject throwable;

  public GuestException(GuestObject throwable) {
    super(null, null, 0, null);
    this.throwable = throwable;
  }

  public GuestObject throwable() {
    return throwable;
  }

  /** Whether the throwable is an instance of the boot class with the given internal name. */
  public boolean is(String className) {
    InstanceClass type = throwable.guestClass();
    while (type != null && !type.isBootClass(className)) {
      type = type.superclass();
    }
    return type != null;
  }

  /** The throwable's detail message, read with no call to guest code. */
  public @Nullable String detail() {
    InstanceClass root = throwable.guestClass().loader().linker().bootClass("java/lang/Throwable");
    return root.slot("detailMessage").getObject(throwable) instanceof GuestObject text
        ? Strings.read(text)
        : null;
  }

  @Override
  @TruffleBoundary
  public String getMessage() {
    String detail = detail();
    return throwable.guestClass() + (detail == null ? "" : ": " + detail);
  }
}
