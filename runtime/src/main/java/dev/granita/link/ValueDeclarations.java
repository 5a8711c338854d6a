package dev.granita.link;

import dev.granita.classfile.Annotations;
import dev.granita.classfile.GuestApi;
import dev.granita.model.GuestException;
import dev.granita.model.GuestField;
import dev.granita.model.InstanceClass;
import dev.granita.model.Throw;
import dev.granita.model.ValueClass;
import java.lang.classfile.AttributedElement;

/** Reads the annotations of {@code dev.granita.value} from a new class, and checks their use. */
final class ValueDeclarations {
  private static final String VALUE_CLASS = "L" + GuestApi.VALUE + "/ValueClass;";
  private static final String LOOSELY_CONSISTENT = "L" + GuestApi.VALUE + "/LooselyConsistent;";
  private static final String NULL_RESTRICTED = "L" + GuestApi.VALUE + "/NullRestricted;";

  private ValueDeclarations() {}

  /**
   * Loads the types of the null-restricted instance fields, which the class's layout needs. A
   * static field may be of its own class's type, so it waits until the class is linked.
   */
  static void read(InstanceClass type, ClassDefiner definer) {
    for (GuestField field : type.members().fields()) {
      if (has(field.model(), NULL_RESTRICTED)) {
        field.markNullRestricted();
        if (!field.isStatic()) {
          checkNotCircular(field, definer);
          checkType(field);
        }
      }
    }
    boolean isLoose = has(type.model(), LOOSELY_CONSISTENT);
    if (has(type.model(), VALUE_CLASS)) {
      checkValueClass(type);
      ValueClass.declare(type, isLoose);
    } else if (isLoose) {
      throw misuse(type, "only a @ValueClass can be @LooselyConsistent");
    }
  }

  private static void checkNotCircular(GuestField field, ClassDefiner definer) {
    String descriptor = field.descriptor();
    if (descriptor.startsWith("L")
        && definer.isLoading(
            field.owner().loader(), descriptor.substring(1, descriptor.length() - 1))) {
      throw misuse(
          field.owner(), "@NullRestricted field " + field.name() + " makes a class contain itself");
    }
  }

  static void checkType(GuestField field) {
    if (field.restriction() == null) {
      throw misuse(
          field.owner(),
          "@NullRestricted field "
              + field.name()
              + " must be of a value class type, and "
              + field.type()
              + " is not a @ValueClass");
    }
  }

  private static void checkValueClass(InstanceClass type) {
    if (!type.isFinal()) {
      throw misuse(type, "a @ValueClass must be a record or a final class");
    }
    for (GuestField field : type.members().instanceFields()) {
      if (!field.isFinal()) {
        throw misuse(
            type, "a @ValueClass must have only final fields, and " + field + " is not final");
      }
    }
  }

  /** The JVMS leaves annotations unchecked, so a class with malformed ones must still load. */
  private static boolean has(AttributedElement element, String annotation) {
    try {
      return Annotations.has(element, annotation);
    } catch (IllegalArgumentException | IndexOutOfBoundsException | ClassCastException _) {
      return false;
    }
  }

  static GuestException misuse(InstanceClass type, String rule) {
    return Throw.of("java/lang/LinkageError", type + ": " + rule);
  }
}
