package dev.granita.aot;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.ZipFile;

/** Sums up what a cache depends on, in a number that changes when any of it does. */
final class Fingerprint {
  private static final int LONGEST_TABLE = 16 << 20;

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

  /**
   * A jar's stamp, and its table of contents, which has the checksum of each entry. A reproducible
   * build gives every jar the same time, and a small edit keeps the size.
   */
  Fingerprint addJar(File jar) {
    try (RandomAccessFile file = new RandomAccessFile(jar, "r")) {
      file.seek(file.length() - ZipFile.ENDHDR + ZipFile.ENDSIZ);
      // In a jar that ends in a comment, this is some other number, which does no harm.
      long tableBytes = Integer.toUnsignedLong(Integer.reverseBytes(file.readInt()));
      byte[] tail =
          new byte
              [(int) Math.min(tableBytes + ZipFile.ENDHDR, Math.min(file.length(), LONGEST_TABLE))];
      file.seek(file.length() - tail.length);
      file.readFully(tail);
      sum.update(tail);
    } catch (IOException _) {
      // It has no classes for a loader either.
    }
    return addStamp(jar);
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
