/**
 * The instructions that neither call nor jump, as typed trees. Bytecode is statically typed, so a
 * parent always knows which {@code execute} method its child has, and nothing is boxed. It imports
 * {@code base}.
 */
@NullMarked
package dev.granita.expression;

import org.jspecify.annotations.NullMarked;
