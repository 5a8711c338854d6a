package dev.granita.vm;

import dev.granita.model.GuestMethod;
import org.jspecify.annotations.Nullable;

/** The natives of one context. */
public interface NativeRegistry {
  /** The host code for a method of the boot or the platform loader, if it has any. */
  @Nullable NativeMethod find(GuestMethod method);
}
