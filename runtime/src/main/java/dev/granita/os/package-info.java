/**
 * The operating system that a guest sees: Linux's system calls, with {@code errno} errors, on one
 * table of descriptors. {@link dev.granita.os.OperatingSystem} is the way in.
 *
 * <p>This package knows nothing of guest objects. It imports the JDK, Truffle, and from {@code
 * model} the current execution and the class of guest exceptions.
 */
@NullMarked
package dev.granita.os;

import org.jspecify.annotations.NullMarked;
