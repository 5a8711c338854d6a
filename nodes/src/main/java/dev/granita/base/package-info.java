/**
 * What all nodes share, and the registered language. It imports the runtime, and no other package
 * of this module.
 */
@NullMarked
package dev.granita.base;

import org.jspecify.annotations.NullMarked;
