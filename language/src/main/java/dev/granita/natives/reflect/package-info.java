/**
 * The natives of core reflection: {@code Class}, its members, and calls and array access through
 * them. They may import the runtime.
 */
@NullMarked
package dev.granita.natives.reflect;

import org.jspecify.annotations.NullMarked;
