/** What the library of value classes, and the JDK's field handles, need to know from the VM. */
@NullMarked
package dev.granita.natives.value;

import org.jspecify.annotations.NullMarked;
