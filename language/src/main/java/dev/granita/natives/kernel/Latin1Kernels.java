package dev.granita.natives.kernel;

import static dev.granita.call.Declined.require;
import static dev.granita.call.Declined.requireBounds;
import static dev.granita.call.Declined.requireRange;

import dev.granita.call.NativeNode;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

/** The loops that the other methods of strings and builders run over Latin-1 text. */
@Natives("java/lang/StringLatin1")
final class Latin1Kernels {
  private final StringFactory strings;

  Latin1Kernels(Jvm jvm) {
    strings = new StringFactory(jvm);
  }

  @Native(leaf = true, descriptor = "([BI[CII)V")
  static void inflate(byte[] text, int from, char[] target, int to, int count) {
    requireRange(from, count, text.length);
    requireRange(to, count, target.length);
    Chars.toArray(text, Chars.LATIN1, from, target, to, count);
  }

  @Native(leaf = true, descriptor = "([BI[BII)V")
  static void inflate(byte[] text, int from, byte[] utf16, int to, int count) {
    requireRange(from, count, text.length);
    requireRange(to, count, utf16.length / 2);
    Chars.widen(text, from, utf16, to, count);
  }

  @Native(leaf = true)
  static int indexOfChar(byte[] text, int character, int from, int to) {
    requireBounds(from, to, text.length);
    return CharSearch.first(text, Chars.LATIN1, character & 0xFF, from, to);
  }

  @Native(leaf = true)
  static int indexOf(NativeNode site, byte[] text, int length, byte[] word, int count, int from) {
    requireBounds(from, length, text.length);
    requireBounds(1, count, word.length);
    return CharSearch.first(site, text, Chars.LATIN1, from, length, word, Chars.LATIN1, count);
  }

  /** Null stands for the string itself. */
  @Native(leaf = true)
  @Nullable Object replace(byte[] text, char original, char replacement) {
    if (CharSearch.first(text, Chars.LATIN1, original, 0, text.length) < 0) {
      return null;
    }
    require(replacement <= Chars.MAX_LATIN1);
    byte[] replaced = strings.newBytes(text.length);
    Chars.replace(text, (byte) original, (byte) replacement, replaced);
    return strings.wrap(replaced, Chars.LATIN1);
  }
}
