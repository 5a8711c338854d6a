package dev.granita.aot;

import java.io.File;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;

/** Sums up what a cache depends on, in a number that changes when any of it does. */
final class Fingerprint {
  private final CRC32 sum = new CRC32();

  Fingerprint add(String text) {
    sum.update(text.getBytes(StandardCharsets.UTF_8));
    sum.update(0);
    return this;
  }

  /** A file's size and time. Both are 0 if it is missing. */
  Fingerprint addStamp(File file) {
    sum.update(
        ByteBuffer.allocate(2 * Long.BYTES)
            .putLong(file.length())
            .putLong(file.lastModified())
            .array());
    return this;
  }

  /** The stamp of a file, or the names and stamps of all files under a folder. */
  Fingerprint addTree(File root) {
    String[] names = root.list();
    if (names == null) {
      return addStamp(root);
    }
    Arrays.sort(names);
    for (String name : names) {
      add(name).addTree(new File(root, name));
    }
    return this;
  }

  int value() {
    return (int) sum.getValue();
  }
}
