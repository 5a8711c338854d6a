package dev.granita.natives;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a class whose {@link Native} methods implement methods of a JDK class. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Natives {
  /** The guest class's internal name, as in {@code java/lang/Thread}; or those of several. */
  String[] value();

  /** Whether the class serves only contexts that may not create threads. */
  boolean threadless() default false;
}
