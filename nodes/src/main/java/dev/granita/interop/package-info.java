/** What the host and other languages see of a context. It imports {@code base}. */
@NullMarked
package dev.granita.interop;

import org.jspecify.annotations.NullMarked;
