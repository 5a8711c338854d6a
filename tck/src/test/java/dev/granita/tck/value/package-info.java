/** Tests of value classes. They import the harness. */
@NullMarked
package dev.granita.tck.value;

import org.jspecify.annotations.NullMarked;
