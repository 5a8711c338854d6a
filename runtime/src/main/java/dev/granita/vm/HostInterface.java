package dev.granita.vm;

import dev.granita.classfile.Kind;
import org.jspecify.annotations.Nullable;

/** What the host, other languages and tools see of one context. */
public interface HostInterface {
  /** The top scope. */
  Object bindings();

  /** Shows a primitive or another language's value as a Java value. */
  Object viewOf(Object value);

  /** The interop value for a guest value of the given kind, boxed as in a call. */
  Object toInterop(Kind kind, @Nullable Object value);
}
