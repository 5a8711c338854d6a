package dev.granita.model;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The run-time constant pool of a class (JVMS 5.1). An entry resolves at its first use, which may
 * run guest code; one that failed with a {@code LinkageError} fails so each time.
 */
public interface ConstantPool {
  GuestClass classAt(int index);

  GuestField fieldAt(int index);

  GuestMethod methodAt(int index);

  /** A loadable constant, boxed as in a call. */
  @Nullable Object constantAt(int index);

  /** Links one {@code invokedynamic} instruction of a method of this class, once. */
  LinkedCall linkInvokeDynamic(GuestMethod caller, int bci, int index);

  /** Links a call to a signature-polymorphic method that the JDK implements. */
  LinkedCall linkPolymorphic(int index);

  /** The type of a field descriptor, loaded by this class's loader, with no access check. */
  GuestClass typeOf(String descriptor);

  /** The class of the given internal name, if resolving it would have nothing to load. */
  @Nullable InstanceClass peek(String name);

  /** The call sites that are linked, each under a key of its own. */
  Map<Long, LinkedCall> linkedCalls();
}
