/**
 * Continuations and generators, for programs that run on Granita. The VM supplies these classes
 * itself, so a program needs their jar only to compile. They import nothing but {@code java.base}.
 *
 * <p>A stored continuation has no frame of these classes, so that they are free to change: a method
 * here that can be beneath a suspension ends in that call, and the VM leaves its frame out.
 */
@NullMarked
package dev.granita.continuation;

import org.jspecify.annotations.NullMarked;
