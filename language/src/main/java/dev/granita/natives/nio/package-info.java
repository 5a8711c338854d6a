/**
 * The natives under {@code java.nio}: the Linux file system provider, file channels, mappings,
 * pipes, selectors and the JDK's image. They may import the runtime and {@code
 * dev.granita.natives.io}.
 */
@NullMarked
package dev.granita.natives.nio;

import org.jspecify.annotations.NullMarked;
