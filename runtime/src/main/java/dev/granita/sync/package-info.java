/** Monitors. It imports {@code classfile}, {@code model}, {@code memory} and {@code thread}. */
@NullMarked
package dev.granita.sync;

import org.jspecify.annotations.NullMarked;
