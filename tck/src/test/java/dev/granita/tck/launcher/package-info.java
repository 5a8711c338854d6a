/**
 * The {@code granita} command and its scripts, run as a user runs them and compared with {@code
 * java}. Imports nothing of Granita.
 */
@NullMarked
package dev.granita.tck.launcher;

import org.jspecify.annotations.NullMarked;
