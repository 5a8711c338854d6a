/** Tests of continuations for programs. They import the harness and the generator of methods. */
@NullMarked
package dev.granita.tck.continuation;

import org.jspecify.annotations.NullMarked;
