package dev.granita.model;

import dev.granita.classfile.Kind;
import org.jspecify.annotations.Nullable;

/**
 * The types of reference fields that a mirror declares exactly: those that need no other class.
 * Compiled code casts what it stores in such a field, and not what it loads, far more often.
 */
enum FieldType {
  BYTES('Y', byte[].class),
  CHARS('H', char[].class),
  SHORTS('R', short[].class),
  INTS('N', int[].class),
  LONGS('G', long[].class),
  FLOATS('T', float[].class),
  DOUBLES('O', double[].class),
  OWN_CLASS('W', null);

  private static final FieldType[] ALL = values();

  /** For a {@link MirrorLayout}. No {@link Kind} has it. */
  final char letter;

  private final @Nullable Class<?> array;

  FieldType(char letter, @Nullable Class<?> array) {
    this.letter = letter;
    this.array = array;
  }

  static @Nullable FieldType of(GuestField field) {
    if (field.isStatic() || field.kind() != Kind.REFERENCE) {
      return null;
    }
    String descriptor = field.descriptor();
    if (descriptor.length() > 2) {
      return !field.owner().isHidden() && descriptor.equals(field.owner().descriptor())
          ? OWN_CLASS
          : null;
    }
    for (FieldType type : ALL) {
      if (type.array != null && type.array.getName().equals(descriptor)) {
        return type;
      }
    }
    return null;
  }

  static @Nullable FieldType of(char letter) {
    for (FieldType type : ALL) {
      if (type.letter == letter) {
        return type;
      }
    }
    return null;
  }

  String descriptorIn(String mirrorName) {
    return array != null ? array.getName() : "L" + mirrorName + ";";
  }

  Class<?> hostClassIn(Class<?> mirror) {
    return array != null ? array : mirror;
  }
}
