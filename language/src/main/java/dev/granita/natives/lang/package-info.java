/**
 * The natives of the core classes of {@code java.lang}, and the system properties. It imports the
 * runtime and {@code dev.granita.natives}.
 */
@NullMarked
package dev.granita.natives.lang;

import org.jspecify.annotations.NullMarked;
