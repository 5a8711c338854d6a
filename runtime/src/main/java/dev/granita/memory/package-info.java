/**
 * Memory as {@code Unsafe} and {@code VarHandle} show it to the guest: logical offsets and
 * addresses, all checked. It imports {@code classfile} and {@code model}.
 */
@NullMarked
package dev.granita.memory;

import org.jspecify.annotations.NullMarked;
