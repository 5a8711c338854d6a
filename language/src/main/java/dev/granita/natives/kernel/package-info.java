/**
 * Host code for the hottest leaves of the class library, which have bytecode too. A kernel takes
 * the ordinary case, and {@linkplain dev.granita.call.Declined declines} any other before it has
 * changed anything. It checks every index, allocates through {@code Allocation}, and polls for a
 * safepoint if its time is not linear in its input. Kernels may import the runtime and the nodes.
 */
@NullMarked
package dev.granita.natives.kernel;

import org.jspecify.annotations.NullMarked;
