package dev.granita.aot;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * A cache on disk: a header with a checksum of the rest, the key, and then the archives. The key
 * names the build, so the archives need no version of their own.
 *
 * @param application null in a default cache
 */
record CacheFile(CacheKey key, Archive snapshot, @Nullable Archive application) {
  private static final long MAGIC = 0x31_544f_4154_4e47L;
  private static final int HEADER_BYTES = Long.BYTES + 2 * Integer.BYTES;

  /** Refuses a file that is not whole, or not for a run with the given key. */
  static CacheFile read(Path path, CacheKey wanted) {
    File file = path.toFile();
    if (!file.isFile()) {
      throw new UnusableCacheException(file.exists() ? "it is not a file" : "it does not exist");
    }
    try (InputStream in = new FileInputStream(file)) {
      ByteBuffer header = wrap(in.readNBytes(HEADER_BYTES));
      if (header.limit() < HEADER_BYTES || header.getLong() != MAGIC) {
        throw new UnusableCacheException("it is not a cache that Granita wrote");
      } else if (header.getInt() != file.length() - HEADER_BYTES) {
        throw new UnusableCacheException("it is cut short or damaged");
      }
      byte[] body = in.readAllBytes();
      if (header.getInt() != checksum(body)) {
        throw new UnusableCacheException("it is damaged");
      }
      ByteBuffer rest = wrap(body);
      CacheKey key = new CacheKey(rest.getInt(), rest.getInt(), rest.getInt());
      key.checkServes(wanted);
      Archive snapshot = readArchive(rest);
      return new CacheFile(key, snapshot, rest.hasRemaining() ? readArchive(rest) : null);
    } catch (IOException e) {
      throw new UnusableCacheException("it cannot be read: " + e.getMessage());
    }
  }

  private static Archive readArchive(ByteBuffer in) {
    int[] words = new int[in.getInt()];
    byte[] bytes = new byte[in.getInt()];
    in.asIntBuffer().get(words);
    in.position(in.position() + words.length * Integer.BYTES).get(bytes);
    return new Archive(words, bytes);
  }

  /** Readers see the old file or the whole new one. Only its owner may write it. */
  void write(Path path) throws IOException {
    Path temporary = path.resolveSibling(".granita-" + UUID.randomUUID() + ".tmp");
    try {
      try (SeekableByteChannel out =
          Files.newByteChannel(
              temporary,
              Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE),
              PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-r--r--")))) {
        for (ByteBuffer left = encode(); left.hasRemaining(); ) {
          out.write(left);
        }
      }
      Files.move(temporary, path, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  private ByteBuffer encode() {
    List<Archive> archives =
        application == null ? List.of(snapshot) : List.of(snapshot, application);
    int size = 3 * Integer.BYTES;
    for (Archive archive : archives) {
      size += (2 + archive.words.length) * Integer.BYTES + archive.bytes.length;
    }
    byte[] contents = new byte[size];
    ByteBuffer body = wrap(contents);
    body.putInt(key.jdk()).putInt(key.build()).putInt(key.options());
    for (Archive archive : archives) {
      body.putInt(archive.words.length)
          .putInt(archive.bytes.length)
          .asIntBuffer()
          .put(archive.words);
      body.position(body.position() + archive.words.length * Integer.BYTES).put(archive.bytes);
    }
    ByteBuffer file = wrap(new byte[HEADER_BYTES + size]);
    return file.putLong(MAGIC).putInt(size).putInt(checksum(contents)).put(contents).flip();
  }

  private static ByteBuffer wrap(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
  }

  /** Even the host's interpreter has an intrinsic for this one. */
  private static int checksum(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes);
    return (int) crc.getValue();
  }
}
