/**
 * The invoke instructions: linking, dispatch, and the call itself. It imports {@code base} and
 * {@code expression}.
 */
@NullMarked
package dev.granita.call;

import org.jspecify.annotations.NullMarked;
