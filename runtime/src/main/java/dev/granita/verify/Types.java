package dev.granita.verify;

import dev.granita.classfile.Kind;

/**
 * Verification types (JVMS 4.10.1.2), each an int: eight bits of array dimensions, twenty of
 * payload, and four of tag. The first tags are those of a stack map.
 */
final class Types {
  static final int TOP = 0;
  static final int INT = 1;
  static final int FLOAT = 2;
  static final int DOUBLE = 3;
  static final int LONG = 4;
  static final int NULL = 5;
  static final int UNINITIALIZED_THIS = 6;

  /** The payload is the number that {@link ClassTypes} gave the name. */
  static final int CLASS = 7;

  /** The payload is the index of the {@code new} instruction. */
  static final int UNINITIALIZED = 8;

  /** The payload is the index where the subroutine starts. */
  static final int RETURN_ADDRESS = 9;

  /** The word after a long or a double. */
  static final int SECOND_HALF = 10;

  // These four are only ever the elements of arrays.
  static final int BOOLEAN = 11;
  static final int BYTE = 12;
  static final int CHAR = 13;
  static final int SHORT = 14;

  static final int VOID = 15;

  /** Adding this to a type gives the array of it. */
  static final int ARRAY = 1 << 24;

  /** The descriptor of each primitive type, by tag. */
  private static final String LETTERS = "-IFDJ------ZBCSV";

  private Types() {}

  static int of(int tag, int payload) {
    return tag | payload << 4;
  }

  static int primitive(char letter) {
    return LETTERS.indexOf(letter);
  }

  static char letterOf(int primitive) {
    return LETTERS.charAt(primitive);
  }

  static int of(Kind primitive) {
    return primitive(primitive.letter());
  }

  /** The tag of a type, where every array is a {@link #CLASS}. */
  static int tagOf(int type) {
    return isArray(type) ? CLASS : type & 15;
  }

  static int payloadOf(int type) {
    return elementOf(type) >> 4;
  }

  static int dimensionsOf(int type) {
    return type >>> 24;
  }

  static int elementOf(int type) {
    return type & (ARRAY - 1);
  }

  static boolean isArray(int type) {
    return type >>> 24 != 0;
  }

  static boolean isWide(int type) {
    return type == LONG || type == DOUBLE;
  }

  /** Whether a type is a class, an interface, an array or that of {@code null}. */
  static boolean isInitialized(int type) {
    return type == NULL || tagOf(type) == CLASS;
  }

  static boolean isUninitialized(int type) {
    return type == UNINITIALIZED_THIS || tagOf(type) == UNINITIALIZED;
  }

  static boolean isReference(int type) {
    return isInitialized(type) || isUninitialized(type);
  }

  /** The type of a value that is read from a variable of the given type. */
  static int widened(int type) {
    return type >= BOOLEAN && type <= SHORT ? INT : type;
  }
}
