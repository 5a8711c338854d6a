/**
 * The natives behind {@code java.lang.management}. They may import the runtime and {@code
 * dev.granita.natives.trace}.
 */
@NullMarked
package dev.granita.natives.management;

import org.jspecify.annotations.NullMarked;
