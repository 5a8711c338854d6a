package dev.granita.aot;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the records of an {@link Archive}. Each method gives the reference to what it added. */
final class ArchiveBuilder {
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final Map<String, Integer> texts = new HashMap<>();
  private int[] words = new int[1 << 16];
  private int size = 1;

  int record(int... contents) {
    if (size + contents.length > words.length) {
      words = Arrays.copyOf(words, 2 * (size + contents.length));
    }
    System.arraycopy(contents, 0, words, size, contents.length);
    size += contents.length;
    return size - contents.length;
  }

  void patch(int index, int word) {
    words[index] = word;
  }

  int list(List<Integer> items) {
    int[] contents = new int[1 + items.size()];
    contents[0] = items.size();
    for (int i = 0; i < items.size(); i++) {
      contents[1 + i] = items.get(i);
    }
    return items.isEmpty() ? Archive.NULL : record(contents);
  }

  int blob(byte[] contents) {
    return record(append(contents), contents.length);
  }

  /** Gives the index of the first byte, and not a reference. */
  int append(byte[] contents) {
    bytes.writeBytes(contents);
    return bytes.size() - contents.length;
  }

  int text(@Nullable String text) {
    return text == null ? Archive.NULL : texts.computeIfAbsent(text, this::newText);
  }

  private int newText(String text) {
    byte[] narrow = text.getBytes(StandardCharsets.ISO_8859_1);
    if (new String(narrow, StandardCharsets.ISO_8859_1).equals(text)) {
      return record(append(narrow), narrow.length, 0);
    }
    ByteBuffer wide = ByteBuffer.allocate(2 * text.length());
    wide.asCharBuffer().put(text);
    return record(append(wide.array()), wide.capacity(), 1);
  }

  int texts(Collection<String> all) {
    List<Integer> items = new ArrayList<>();
    for (String text : all) {
      items.add(text(text));
    }
    return list(items);
  }

  /** A hash table with open addressing, at most half full. */
  int table(Map<String, Integer> entries) {
    int capacity = Integer.highestOneBit(4 * entries.size() + 1);
    int[] table = new int[1 + capacity * Archive.SLOT_WORDS];
    table[0] = capacity;
    for (Map.Entry<String, Integer> entry : entries.entrySet()) {
      int hash = entry.getKey().hashCode();
      int slot = hash & (capacity - 1);
      while (table[2 + slot * Archive.SLOT_WORDS] != Archive.NULL) {
        slot = (slot + 1) & (capacity - 1);
      }
      int at = 1 + slot * Archive.SLOT_WORDS;
      table[at] = hash;
      table[at + 1] = text(entry.getKey());
      table[at + 2] = entry.getValue();
    }
    return record(table);
  }

  Archive finish(int root) {
    words[0] = root;
    return new Archive(Arrays.copyOf(words, size), bytes.toByteArray());
  }
}
