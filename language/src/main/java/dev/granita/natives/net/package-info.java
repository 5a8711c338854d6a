/**
 * The natives of sockets, name lookup and network interfaces. They may import the runtime, {@code
 * dev.granita.natives.io} and {@code dev.granita.natives.nio}.
 */
@NullMarked
package dev.granita.natives.net;

import org.jspecify.annotations.NullMarked;
