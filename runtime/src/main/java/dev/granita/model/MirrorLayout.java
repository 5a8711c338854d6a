package dev.granita.model;

import dev.granita.classfile.Kind;
import org.jspecify.annotations.Nullable;

/**
 * The host fields that a class's mirror declares.
 *
 * @param fields a letter for each field that the class declares: {@link #STATIC}, or that of its
 *     {@link Kind} or its {@link FieldType}, in lower case if compiled code may fold the field
 */
public record MirrorLayout(boolean hasLockWord, boolean hasFinalizer, String fields) {
  static final char STATIC = '-';

  /** The layout that a class file and the context's options give. */
  static MirrorLayout of(InstanceClass type) {
    StringBuilder fields = new StringBuilder();
    for (GuestField field : type.members().fields()) {
      FieldType exact = FieldType.of(field);
      char letter = exact != null ? exact.letter : field.kind().letter();
      fields.append(
          field.isStatic() ? STATIC : field.isFoldable() ? Character.toLowerCase(letter) : letter);
    }
    boolean hasIdentity = !type.isInterface() && type.valueClass == null;
    return new MirrorLayout(
        hasIdentity
            && MirrorGenerator.inheritedLockWord(type) == 0
            && type.loader().linker().lockWords().givesWordTo(type),
        hasIdentity && Finalization.appliesTo(type),
        fields.toString());
  }

  Kind kindOf(int field) {
    return typeOf(field) != null ? Kind.REFERENCE : Kind.of(letterOf(field));
  }

  /** Null for a primitive, and for a reference that the mirror declares as an {@code Object}. */
  @Nullable FieldType typeOf(int field) {
    return FieldType.of(letterOf(field));
  }

  private char letterOf(int field) {
    return Character.toUpperCase(fields.charAt(field));
  }

  boolean isFoldable(int field) {
    return Character.isLowerCase(fields.charAt(field));
  }
}
