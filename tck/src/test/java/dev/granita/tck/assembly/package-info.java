/** Guest programs in bytecode that {@code javac} never emits. They import only the JDK. */
@NullMarked
package dev.granita.tck.assembly;

import org.jspecify.annotations.NullMarked;
