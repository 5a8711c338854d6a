/**
 * What replaces JDK code in a context that may not create threads, and in no other. Work that can
 * be done on the calling thread is done there, and the rest is refused before it is queued, so that
 * nothing waits for a thread that will never come. It may import the runtime.
 */
@NullMarked
package dev.granita.natives.threadless;

import org.jspecify.annotations.NullMarked;
