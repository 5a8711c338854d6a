/**
 * The MXBeans. Threads and classes are the context's own; the heap, the processors and the clock
 * are the host's. It imports the runtime, {@code dev.granita.natives} and its {@code trace}.
 */
@NullMarked
package dev.granita.natives.management;

import org.jspecify.annotations.NullMarked;
