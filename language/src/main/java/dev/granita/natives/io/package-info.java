/**
 * The natives of {@code java.io}, and those that ask for the environment and the time zone. They
 * turn the guest's calls into system calls, and errors into the exceptions that HotSpot throws.
 *
 * <p>They may import the runtime. The public classes also serve the NIO and zip natives.
 */
@NullMarked
package dev.granita.natives.io;

import org.jspecify.annotations.NullMarked;
