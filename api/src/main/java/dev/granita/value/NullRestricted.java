package dev.granita.value;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a field of a {@link ValueClass} type that never holds null: storing null throws {@link
 * NullPointerException}. Every constructor must assign an instance field before it calls {@code
 * super()}, and the class's initializer must assign a static one. A record or an enum cannot say
 * {@code super()}, and only has to assign the field before it uses it.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface NullRestricted {}
