/**
 * One virtual machine as a whole, and the few interfaces through which it gets code, natives and
 * boot from the other modules. It may import every other package of this module.
 */
@NullMarked
package dev.granita.vm;

import org.jspecify.annotations.NullMarked;
