/**
 * Guest classes, their members and their objects.
 *
 * <p>A guest reference is {@code null}, a bare host array, or a {@link
 * dev.granita.model.GuestObject} whose generated host class (its <em>mirror</em>) holds the fields.
 * When a value is boxed, every integer smaller than a long is an {@code Integer}.
 *
 * <p>It imports {@code classfile}. What it needs from later packages, it gets through {@link
 * dev.granita.model.Linker} and {@link dev.granita.model.Execution}.
 */
@NullMarked
package dev.granita.model;

import org.jspecify.annotations.NullMarked;
