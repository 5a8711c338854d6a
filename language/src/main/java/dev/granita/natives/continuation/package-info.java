/**
 * The natives of {@code dev.granita.continuation}, which turn frozen frames into the JVM's own
 * state and back. They may import the runtime and the nodes.
 */
@NullMarked
package dev.granita.natives.continuation;

import org.jspecify.annotations.NullMarked;
