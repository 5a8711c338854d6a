/**
 * The natives of the JDK's internal services: {@code Unsafe}, signals, counters and what the VM
 * supports. It imports the runtime, {@code dev.granita.natives} and its {@code reflect}.
 */
@NullMarked
package dev.granita.natives.misc;

import org.jspecify.annotations.NullMarked;
