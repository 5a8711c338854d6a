/** Tests of the Context API: values, calls in both directions, and evaluation. */
@NullMarked
package dev.granita.tck.interop;

import org.jspecify.annotations.NullMarked;
