/**
 * Reference objects, which keep their referents in host references. It imports the runtime and
 * {@code dev.granita.natives}.
 */
@NullMarked
package dev.granita.natives.ref;

import org.jspecify.annotations.NullMarked;
