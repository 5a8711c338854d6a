/**
 * Loading, linking and initialization: JVMS 5. It imports {@code classfile}, {@code verify}, {@code
 * model}, {@code memory}, {@code thread} and {@code sync}.
 */
@NullMarked
package dev.granita.link;

import org.jspecify.annotations.NullMarked;
