/** Compiles the guest programs and runs them as processes. It imports nothing of the VM. */
@NullMarked
package dev.granita.tck.harness;

import org.jspecify.annotations.NullMarked;
