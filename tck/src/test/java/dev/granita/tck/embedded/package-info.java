/**
 * Tests that open a context in their own process, where they can watch the compiler and the host's
 * threads. Their guest programs are nested classes. It imports no other test package.
 */
@NullMarked
package dev.granita.tck.embedded;

import org.jspecify.annotations.NullMarked;
