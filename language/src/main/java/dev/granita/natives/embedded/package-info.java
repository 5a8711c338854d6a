/** The natives of {@code dev.granita.embedded}, the guest's side of interop. */
@NullMarked
package dev.granita.natives.embedded;

import org.jspecify.annotations.NullMarked;
