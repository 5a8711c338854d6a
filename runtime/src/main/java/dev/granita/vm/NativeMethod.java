package dev.granita.vm;

import org.jspecify.annotations.Nullable;

/** The host code of a native method, or of a JDK method that the VM replaces. */
public interface NativeMethod {
  /** Takes the arguments of a guest call, the carrier first. */
  @Nullable Object call(@Nullable Object[] arguments);
}
