package dev.granita.aot;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The contents of a cache, read in place: records of ints, and the bytes that they point to. A
 * reference is the index of a record's first word, and 0 is null. Nothing is decoded before it is
 * asked for, and all contexts of a process can share an archive.
 */
final class Archive {
  static final int NULL = 0;

  /** A table's slot has the hash of a name, the name and the value. */
  static final int SLOT_WORDS = 3;

  final int[] words;
  final byte[] bytes;

  Archive(int[] words, byte[] bytes) {
    this.words = words;
    this.bytes = bytes;
  }

  /** The record from which all others are found. */
  int root() {
    return words[0];
  }

  int count(int list) {
    return list == NULL ? 0 : words[list];
  }

  int item(int list, int index) {
    return words[list + 1 + index];
  }

  long longAt(int index) {
    return (long) words[index] << Integer.SIZE | Integer.toUnsignedLong(words[index + 1]);
  }

  byte[] bytes(int blob) {
    return Arrays.copyOfRange(bytes, words[blob], words[blob] + words[blob + 1]);
  }

  /** A text is a blob, with a third word that says whether it has two bytes for a character. */
  String text(int text) {
    return words[text + 2] == 0
        ? new String(bytes, words[text], words[text + 1], StandardCharsets.ISO_8859_1)
        : ByteBuffer.wrap(bytes, words[text], words[text + 1]).asCharBuffer().toString();
  }

  @Nullable String textOrNull(int text) {
    return text == NULL ? null : text(text);
  }

  List<String> texts(int list) {
    List<String> texts = new ArrayList<>(count(list));
    for (int i = 0; i < count(list); i++) {
      texts.add(text(item(list, i)));
    }
    return texts;
  }

  /** The value that a table has for a name, or 0. */
  int lookUp(int table, String name) {
    int mask = words[table] - 1;
    int hash = name.hashCode();
    for (int slot = hash & mask; ; slot = (slot + 1) & mask) {
      int at = table + 1 + slot * SLOT_WORDS;
      if (words[at + 1] == NULL) {
        return 0;
      } else if (words[at] == hash && text(words[at + 1]).equals(name)) {
        return words[at + 2];
      }
    }
  }
}
