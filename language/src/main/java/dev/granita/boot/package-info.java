/**
 * Boots the JDK, runs a program's main method, and wires the modules together. It may import every
 * other package of this module.
 */
@NullMarked
package dev.granita.boot;

import org.jspecify.annotations.NullMarked;
