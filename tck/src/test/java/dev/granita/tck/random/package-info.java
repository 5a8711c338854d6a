/** Generates methods that test evaluation order. It imports the assembler of guest programs. */
@NullMarked
package dev.granita.tck.random;

import org.jspecify.annotations.NullMarked;
