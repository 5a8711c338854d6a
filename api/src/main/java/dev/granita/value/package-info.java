/**
 * Value classes, for programs that run on Granita. The VM supplies these classes itself, so a
 * program needs their jar only to compile. On another JVM the annotations have no effect, and the
 * arrays are ordinary ones. They import nothing but {@code java.base}.
 */
@NullMarked
package dev.granita.value;

import org.jspecify.annotations.NullMarked;
