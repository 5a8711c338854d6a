/**
 * Guest threads, the host threads that carry them, blocking, and the one stack walker. It imports
 * {@code classfile}, {@code model} and {@code memory}.
 */
@NullMarked
package dev.granita.thread;

import org.jspecify.annotations.NullMarked;
