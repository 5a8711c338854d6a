/**
 * Links the {@code invokedynamic} sites that javac emits, each to a small generated class, without
 * starting the guest's {@code java.lang.invoke}. It may import the runtime.
 */
@NullMarked
package dev.granita.indy;

import org.jspecify.annotations.NullMarked;
