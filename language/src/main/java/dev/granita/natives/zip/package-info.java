/**
 * The natives of {@code java.util.zip}, on the host's zlib. They may import the runtime and {@code
 * dev.granita.natives.io}.
 */
@NullMarked
package dev.granita.natives.zip;

import org.jspecify.annotations.NullMarked;
