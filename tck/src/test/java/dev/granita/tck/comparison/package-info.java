/** The tests that hold Granita against HotSpot. They import the harness and the generators. */
@NullMarked
package dev.granita.tck.comparison;

import org.jspecify.annotations.NullMarked;
