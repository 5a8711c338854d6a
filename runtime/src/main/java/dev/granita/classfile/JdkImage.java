package dev.granita.classfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassModel;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.ref.SoftReference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/**
 * The classes and resources in a JDK's {@code lib/modules}. The host may run on another, smaller
 * image, so its own module readers do not serve.
 *
 * <p>The file is a header, a perfect hash table (redirects, then offsets of locations), the
 * locations, a string pool and the contents. Every read is absolute, so threads can share an image.
 */
public final class JdkImage {
  private static final int MAGIC = 0xCAFEDADA;
  private static final int VERSION = 1 << 16;
  private static final int HEADER_BYTES = 28;
  private static final int HASH_MULTIPLIER = 0x01000193;

  // The attributes of a location.
  private static final int MODULE = 1;
  private static final int PARENT = 2;
  private static final int BASE = 3;
  private static final int EXTENSION = 4;
  private static final int OFFSET = 5;
  private static final int COMPRESSED_SIZE = 6;
  private static final int SIZE = 7;

  // The header in front of compressed contents.
  private static final int COMPRESSOR_NAME_AT = 20;
  private static final int COMPRESSION_HEADER_BYTES = 29;

  /** The images that this process has opened, until memory is short. */
  private static final Map<String, SoftReference<JdkImage>> OPEN = new ConcurrentHashMap<>();

  private final Map<String, ClassModel> parsed = new ConcurrentHashMap<>();
  private final Path file;
  private final ByteBuffer image;
  private final int tableLength;
  private final int offsets;
  private final int locations;
  private final int strings;
  private final int contents;

  private JdkImage(Path file, ByteBuffer image) throws IOException {
    if (image.limit() < HEADER_BYTES || image.getInt(0) != MAGIC || image.getInt(4) != VERSION) {
      throw new IOException(file + " is not a JDK image");
    }
    this.file = file;
    this.image = image;
    tableLength = image.getInt(16);
    offsets = HEADER_BYTES + tableLength * Integer.BYTES;
    locations = offsets + tableLength * Integer.BYTES;
    strings = locations + image.getInt(20);
    contents = strings + image.getInt(24);
    if (tableLength <= 0 || contents < HEADER_BYTES || contents > image.limit()) {
      throw new IOException(file + " is a damaged JDK image");
    }
  }

  /** The image of the JDK at {@code javaHome}, which contexts share. The collector unmaps it. */
  public static JdkImage open(Path javaHome) throws IOException {
    Path file = javaHome.resolve("lib").resolve("modules");
    String key = file + " " + file.toFile().lastModified();
    SoftReference<JdkImage> known = OPEN.get(key);
    JdkImage image = known == null ? null : known.get();
    if (image == null) {
      image = map(file);
      OPEN.put(key, new SoftReference<>(image));
    }
    return image;
  }

  private static JdkImage map(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      // Without an arena, the buffer is made by reflection, which a cold host feels.
      ByteBuffer image =
          channel
              .map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), Arena.ofAuto())
              .asByteBuffer();
      return new JdkImage(file, image.order(ByteOrder.nativeOrder()));
    }
  }

  /** The {@code lib/modules} file. */
  public Path file() {
    return file;
  }

  /** The whole file, read-only, for the guest's own image reader. */
  public MemorySegment mapping() {
    return MemorySegment.ofBuffer(image);
  }

  /** The bytes of a resource such as {@code java/lang/Object.class}, or null if there is none. */
  public byte @Nullable [] read(String module, String resource) {
    int[] location = find(module, resource);
    return location == null ? null : contentsAt(location);
  }

  /** The class of the given internal name, or null if there is none. Each is parsed once. */
  public @Nullable ClassModel parse(String module, String className) {
    String key = module + "/" + className;
    ClassModel model = parsed.get(key);
    byte[] bytes = model == null ? read(module, className + ".class") : null;
    if (bytes != null) {
      model = ClassFiles.parseTrusted(bytes);
      parsed.put(key, model);
    }
    return model;
  }

  public boolean contains(String module, String resource) {
    return find(module, resource) != null;
  }

  private int @Nullable [] find(String module, String resource) {
    byte[] name = String.join("/", "", module, resource).getBytes(UTF_8);
    int redirect = image.getInt(HEADER_BYTES + slotOf(name, HASH_MULTIPLIER) * Integer.BYTES);
    if (redirect == 0) {
      return null;
    }
    int slot = redirect < 0 ? -1 - redirect : slotOf(name, redirect);
    int[] location = locationAt(locations + image.getInt(offsets + slot * Integer.BYTES));
    return isNamed(location, name) ? location : null;
  }

  private byte[] contentsAt(int[] location) {
    int start = contents + location[OFFSET];
    byte[] bytes = new byte[location[SIZE]];
    if (location[COMPRESSED_SIZE] == 0) {
      image.get(start, bytes);
    } else {
      inflate(start, location[COMPRESSED_SIZE], bytes);
    }
    return bytes;
  }

  private int slotOf(byte[] name, int seed) {
    int hash = seed;
    for (byte b : name) {
      hash = (hash * HASH_MULTIPLIER) ^ (b & 0xFF);
    }
    return (hash & Integer.MAX_VALUE) % tableLength;
  }

  /** Each attribute is a byte with its kind and length, and then a big-endian value. */
  private int[] locationAt(int start) {
    int[] attributes = new int[SIZE + 1];
    int at = start;
    while (true) {
      int tag = image.get(at++) & 0xFF;
      int kind = tag >>> 3;
      if (kind == 0) {
        return attributes;
      }
      for (int left = tag & 7; left >= 0; left--) {
        attributes[kind] = attributes[kind] << 8 | (image.get(at++) & 0xFF);
      }
    }
  }

  /** A perfect hash finds some location for any name, so the name has to be compared. */
  private boolean isNamed(int[] location, byte[] name) {
    int at = matchPart(name, 0, '/', location[MODULE]);
    if (location[PARENT] != 0) {
      at = matchPart(name, at, '/', location[PARENT]);
    }
    at = matchPart(name, at, '/', location[BASE]);
    if (location[EXTENSION] != 0) {
      at = matchPart(name, at, '.', location[EXTENSION]);
    }
    return at == name.length;
  }

  /** The index in {@code name} after a separator and a pooled string, or -1 if they differ. */
  private int matchPart(byte[] name, int start, char separator, int string) {
    if (start < 0 || start == name.length || name[start] != separator) {
      return -1;
    }
    int at = start + 1;
    for (int from = strings + string; ; from++) {
      byte expected = image.get(from);
      if (expected == 0) {
        return at;
      }
      if (at == name.length || name[at++] != expected) {
        return -1;
      }
    }
  }

  private void inflate(int start, int length, byte[] bytes) {
    byte[] compressor = new byte[4];
    image.get(strings + image.getInt(start + COMPRESSOR_NAME_AT), compressor);
    if (!Arrays.equals(compressor, "zip\0".getBytes(UTF_8))) {
      throw unreadable("was linked with a compression other than zip");
    }
    try (Inflater inflater = new Inflater()) {
      inflater.setInput(
          image.slice(start + COMPRESSION_HEADER_BYTES, length - COMPRESSION_HEADER_BYTES));
      if (inflater.inflate(bytes) != bytes.length) {
        throw unreadable("has a truncated resource");
      }
    } catch (DataFormatException e) {
      throw unreadable("has a damaged resource: " + e.getMessage());
    }
  }

  private UncheckedIOException unreadable(String reason) {
    return new UncheckedIOException(new IOException(file + " " + reason));
  }
}
