/**
 * The limits on a context's memory, processor time and threads. It may import the packages up to
 * {@code thread}.
 */
@NullMarked
package dev.granita.limit;

import org.jspecify.annotations.NullMarked;
