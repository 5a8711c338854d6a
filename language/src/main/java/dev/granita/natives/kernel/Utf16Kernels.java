package dev.granita.natives.kernel;

import static dev.granita.call.Declined.require;
import static dev.granita.call.Declined.requireBounds;
import static dev.granita.call.Declined.requireIndex;
import static dev.granita.call.Declined.requireRange;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;

/** The accesses and loops that the other methods of strings and builders make on UTF-16 text. */
@Natives("java/lang/StringUTF16")
final class Utf16Kernels {
  private final StringFactory strings;

  Utf16Kernels(Jvm jvm) {
    strings = new StringFactory(jvm);
  }

  @Native(leaf = true)
  static char getChar(byte[] text, int index) {
    requireIndex(index, text.length >> 1);
    return Chars.getWide(text, index);
  }

  @Native(leaf = true)
  static void putChar(byte[] text, int index, int character) {
    requireIndex(index, text.length >> 1);
    Chars.put(text, Chars.UTF16, index, character);
  }

  @Native(leaf = true, descriptor = "([CI[BII)I")
  static int compress(char[] source, int from, byte[] latin1, int to, int count) {
    requireRange(from, count, source.length);
    requireRange(to, count, latin1.length);
    return Chars.narrow(source, from, latin1, to, count, Chars.MAX_LATIN1);
  }

  @Native(leaf = true, descriptor = "([BI[BII)I")
  static int compress(byte[] text, int from, byte[] latin1, int to, int count) {
    requireRange(from, count, text.length >> 1);
    requireRange(to, count, latin1.length);
    return Chars.narrow(text, from, latin1, to, count);
  }

  @Native(leaf = true, descriptor = "([CII)[B")
  byte[] toBytes(char[] source, int from, int count) {
    requireRange(from, count, source.length);
    require(count <= StringFactory.MAX_LENGTH);
    byte[] text = strings.newBytes(2 * count);
    Chars.fromArray(source, from, text, count);
    return text;
  }

  @Native(leaf = true)
  static void getChars(byte[] text, int from, int to, char[] target, int at) {
    requireBounds(from, to, text.length >> 1);
    requireRange(at, to - from, target.length);
    Chars.toArray(text, Chars.UTF16, from, target, at, to - from);
  }
}
