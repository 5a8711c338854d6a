/**
 * What the host and other languages see of a context, and what the guest sees of them. Everything
 * crosses at the {@link dev.granita.interop.Border}. It imports {@code base} and {@code call}.
 */
@NullMarked
package dev.granita.interop;

import org.jspecify.annotations.NullMarked;
