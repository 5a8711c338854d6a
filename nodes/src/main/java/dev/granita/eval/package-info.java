/**
 * Evaluates Java source text: the host's javac compiles it, and the guest loads and runs the class
 * files. It imports {@code base} and {@code interop}.
 */
@NullMarked
package dev.granita.eval;

import org.jspecify.annotations.NullMarked;
