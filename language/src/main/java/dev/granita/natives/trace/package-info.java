/**
 * The natives that show the guest its stack: throwables, thread dumps and {@code StackWalker}. They
 * may import the runtime.
 */
@NullMarked
package dev.granita.natives.trace;

import org.jspecify.annotations.NullMarked;
