package dev.granita.model;

import dev.granita.classfile.Kind;

/**
 * The host fields that a class's mirror declares.
 *
 * @param fields a letter for each field that the class declares: {@link #STATIC}, or that of its
 *     {@link Kind}, in lower case if compiled code may fold the field
 */
public record MirrorLayout(boolean hasLockWord, boolean hasFinalizer, String fields) {
  static final char STATIC = '-';

  /** The layout that a class file and the context's options give. */
  static MirrorLayout of(InstanceClass type) {
    StringBuilder fields = new StringBuilder();
    for (GuestField field : type.members().fields()) {
      char letter = field.kind().letter();
      fields.append(
          field.isStatic() ? STATIC : field.isFoldable() ? Character.toLowerCase(letter) : letter);
    }
    return new MirrorLayout(
        !type.isInterface()
            && MirrorGenerator.inheritedLockWord(type) == 0
            && type.loader().linker().lockWords().givesWordTo(type),
        !type.isInterface() && Finalization.appliesTo(type),
        fields.toString());
  }

  Kind kindOf(int field) {
    return Kind.of(Character.toUpperCase(fields.charAt(field)));
  }

  boolean isFoldable(int field) {
    return Character.isLowerCase(fields.charAt(field));
  }
}
