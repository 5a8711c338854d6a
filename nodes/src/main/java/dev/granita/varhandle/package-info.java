/**
 * Calls to the access modes of a {@code VarHandle}, which the VM links by itself. It imports {@code
 * base}, {@code expression} and {@code call}.
 */
@NullMarked
package dev.granita.varhandle;

import org.jspecify.annotations.NullMarked;
