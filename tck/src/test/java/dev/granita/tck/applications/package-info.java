/**
 * Well-known programs and libraries, compared with HotSpot. They are slow, so only the Maven
 * profile {@code applications} runs them. Imports the harness.
 */
@NullMarked
package dev.granita.tck.applications;

import org.jspecify.annotations.NullMarked;
