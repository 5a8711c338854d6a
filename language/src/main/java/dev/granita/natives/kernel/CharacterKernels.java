package dev.granita.natives.kernel;

import static dev.granita.call.Declined.require;
import static dev.granita.call.Declined.requireIndex;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;

/**
 * What scanners ask of a character. Only Latin-1 has a table here; the JDK has those of the rest.
 */
@Natives("java/lang/Character")
final class CharacterKernels {
  private static final int DIGIT = 1;
  private static final int LETTER = 1 << 1;
  private static final int UPPER_CASE = 1 << 2;
  private static final int LOWER_CASE = 1 << 3;
  private static final int WHITESPACE = 1 << 4;
  private static final int IDENTIFIER_START = 1 << 5;
  private static final int IDENTIFIER_PART = 1 << 6;

  /** In Latin-1, a capital and its small letter differ in this bit alone. */
  private static final int CASE_BIT = 0x20;

  private CharacterKernels() {}

  @Native(leaf = true)
  static boolean isDigit(char character) {
    return has(character, DIGIT);
  }

  @Native(leaf = true)
  static boolean isDigit(int codePoint) {
    return has(codePoint, DIGIT);
  }

  @Native(leaf = true)
  static boolean isLetter(char character) {
    return has(character, LETTER);
  }

  @Native(leaf = true)
  static boolean isLetter(int codePoint) {
    return has(codePoint, LETTER);
  }

  @Native(leaf = true)
  static boolean isLetterOrDigit(char character) {
    return has(character, LETTER | DIGIT);
  }

  @Native(leaf = true)
  static boolean isLetterOrDigit(int codePoint) {
    return has(codePoint, LETTER | DIGIT);
  }

  @Native(leaf = true)
  static boolean isWhitespace(char character) {
    return has(character, WHITESPACE);
  }

  @Native(leaf = true)
  static boolean isWhitespace(int codePoint) {
    return has(codePoint, WHITESPACE);
  }

  @Native(leaf = true)
  static boolean isUpperCase(int codePoint) {
    return has(codePoint, UPPER_CASE);
  }

  @Native(leaf = true)
  static boolean isLowerCase(int codePoint) {
    return has(codePoint, LOWER_CASE);
  }

  @Native(leaf = true)
  static boolean isJavaIdentifierStart(int codePoint) {
    return has(codePoint, IDENTIFIER_START);
  }

  @Native(leaf = true)
  static boolean isJavaIdentifierPart(int codePoint) {
    return has(codePoint, IDENTIFIER_PART);
  }

  @Native(leaf = true)
  static int toLowerCase(int codePoint) {
    return has(codePoint, UPPER_CASE) ? codePoint | CASE_BIT : codePoint;
  }

  /** Some small letters beyond ASCII have their capital outside Latin-1, or none. */
  @Native(leaf = true)
  static int toUpperCase(int codePoint) {
    require(codePoint <= Byte.MAX_VALUE);
    return has(codePoint, LOWER_CASE) ? codePoint & ~CASE_BIT : codePoint;
  }

  @Native(leaf = true)
  static int codePointAt(char[] text, int index, int limit) {
    requireIndex(index, limit);
    require(limit <= text.length && !Character.isHighSurrogate(text[index]));
    return text[index];
  }

  @Native(leaf = true)
  static int toChars(int codePoint, char[] target, int index) {
    require(Character.isBmpCodePoint(codePoint));
    requireIndex(index, target.length);
    target[index] = (char) codePoint;
    return 1;
  }

  private static boolean has(int codePoint, int anyOf) {
    requireIndex(codePoint, Traits.OF_LATIN1.length);
    return (Traits.OF_LATIN1[codePoint] & anyOf) != 0;
  }

  /** Filled at the first question, and not when a call is linked. */
  private static final class Traits {
    static final byte[] OF_LATIN1 = new byte[Chars.MAX_LATIN1 + 1];

    static {
      for (int c = 0; c < OF_LATIN1.length; c++) {
        OF_LATIN1[c] =
            (byte)
                ((Character.isDigit(c) ? DIGIT : 0)
                    | (Character.isLetter(c) ? LETTER : 0)
                    | (Character.isUpperCase(c) ? UPPER_CASE : 0)
                    | (Character.isLowerCase(c) ? LOWER_CASE : 0)
                    | (Character.isWhitespace(c) ? WHITESPACE : 0)
                    | (Character.isJavaIdentifierStart(c) ? IDENTIFIER_START : 0)
                    | (Character.isJavaIdentifierPart(c) ? IDENTIFIER_PART : 0));
      }
    }
  }
}
