/**
 * Control flow: basic blocks, the loop that dispatches them, handlers, monitors, and the roots of
 * methods. It imports {@code base}, {@code expression} and {@code call}.
 */
@NullMarked
package dev.granita.control;

import org.jspecify.annotations.NullMarked;
