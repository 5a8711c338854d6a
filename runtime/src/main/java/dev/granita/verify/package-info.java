/**
 * The bytecode verifier: JVMS 4.9 and 4.10. It imports {@code classfile}, and learns of other
 * classes through {@link dev.granita.verify.Hierarchy}.
 */
@NullMarked
package dev.granita.verify;

import org.jspecify.annotations.NullMarked;
