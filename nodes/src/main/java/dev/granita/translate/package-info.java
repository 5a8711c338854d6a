/**
 * The translation from bytecode to nodes. It simulates the operand stack to build expression trees,
 * and puts values aside in frame slots only where bytecode order or control flow needs it. It may
 * import every other package of this module.
 */
@NullMarked
package dev.granita.translate;

import org.jspecify.annotations.NullMarked;
