package dev.granita.natives;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks the implementation of a guest method. The package's description has the rules. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Native {
  /** The names of the guest methods, if not this method's own. */
  String[] name() default {};

  /** The guest method's descriptor, to pick among overloads whose parameters have equal kinds. */
  String descriptor() default "";

  /**
   * Whether the method never throws, blocks or calls guest code. A leaf is partially evaluated into
   * its caller, so it must also be small and free of recursion. If the guest method has bytecode, a
   * leaf may {@linkplain dev.granita.call.Declined decline} a call.
   */
  boolean leaf() default false;
}
