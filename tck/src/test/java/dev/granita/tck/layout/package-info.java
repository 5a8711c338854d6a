/** The rules on which package may import which. Imports ArchUnit, and nothing of Granita. */
@NullMarked
package dev.granita.tck.layout;

import org.jspecify.annotations.NullMarked;
