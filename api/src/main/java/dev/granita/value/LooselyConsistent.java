package dev.granita.value;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets a {@link ValueClass} tear: a read that races with writes may mix the fields of several
 * values. In return, the values are flat whatever their size, in a {@link NullRestricted} field
 * that is not volatile and in an array from {@link ValueArrays#newNullRestrictedNonAtomic}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface LooselyConsistent {}
