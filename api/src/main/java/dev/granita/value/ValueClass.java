package dev.granita.value;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Takes the identity from the instances of a record, or of a final class whose instance fields are
 * all final. {@code ==} and the identity hash then go by the fields, and the VM may store the
 * fields in place of a reference. A constructor must assign every field before it passes {@code
 * this} on. Locking a value, or making a {@link java.lang.ref.Reference} to one, throws {@link
 * IdentityException}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ValueClass {}
