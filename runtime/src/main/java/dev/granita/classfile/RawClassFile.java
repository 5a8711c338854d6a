package dev.granita.classfile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.lang.classfile.ClassModel;
import java.lang.classfile.constantpool.PoolEntry;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A class file read in place, with an index of its constant pool. Unlike the class-file library, it
 * makes no object for an entry and takes no view of what is well formed. A read past the end throws
 * {@link IndexOutOfBoundsException}.
 */
public final class RawClassFile {
  private static final int POOL_COUNT = 8;

  private final byte[] bytes;

  /** Where each entry's tag is, or 0 for an index that has no entry. */
  private final int[] entries;

  private final @Nullable String[] texts;
  private final int endOfPool;

  /** Indexes the pool up to its end, or up to and including an entry with an unknown tag. */
  RawClassFile(byte[] bytes) {
    this.bytes = bytes;
    entries = new int[u2(POOL_COUNT)];
    texts = new String[entries.length];
    int at = POOL_COUNT + 2;
    for (int index = 1; index < entries.length; index++) {
      entries[index] = at;
      int tag = bytes[at];
      int size = tag == PoolEntry.TAG_UTF8 ? 3 + u2(at + 1) : sizeOf(tag);
      if (size == 0) {
        break;
      } else if (tag == PoolEntry.TAG_LONG || tag == PoolEntry.TAG_DOUBLE) {
        index++;
      }
      at += size;
    }
    endOfPool = at;
  }

  /** The file that a model was parsed from. */
  public static RawClassFile of(ClassModel model) {
    return new RawClassFile(ClassFiles.bytesOf(model));
  }

  /** The size of an entry that is not text, or 0 if its tag is unknown. */
  static int sizeOf(int tag) {
    return switch (tag) {
      case PoolEntry.TAG_CLASS,
          PoolEntry.TAG_STRING,
          PoolEntry.TAG_METHOD_TYPE,
          PoolEntry.TAG_MODULE,
          PoolEntry.TAG_PACKAGE ->
          3;
      case PoolEntry.TAG_METHOD_HANDLE -> 4;
      case PoolEntry.TAG_INTEGER,
          PoolEntry.TAG_FLOAT,
          PoolEntry.TAG_FIELDREF,
          PoolEntry.TAG_METHODREF,
          PoolEntry.TAG_INTERFACE_METHODREF,
          PoolEntry.TAG_NAME_AND_TYPE,
          PoolEntry.TAG_DYNAMIC,
          PoolEntry.TAG_INVOKE_DYNAMIC ->
          5;
      case PoolEntry.TAG_LONG, PoolEntry.TAG_DOUBLE -> 9;
      default -> 0;
    };
  }

  public int u1(int at) {
    return bytes[at] & 0xff;
  }

  public int u2(int at) {
    return (bytes[at] & 0xff) << 8 | (bytes[at + 1] & 0xff);
  }

  public int s4(int at) {
    return u2(at) << 16 | u2(at + 2);
  }

  public byte[] copy(int at, int length) {
    return Arrays.copyOfRange(bytes, at, at + length);
  }

  void setU2(int at, int value) {
    bytes[at] = (byte) (value >> 8);
    bytes[at + 1] = (byte) value;
  }

  int length() {
    return bytes.length;
  }

  /** The major version. */
  public int version() {
    return u2(6);
  }

  public int poolSize() {
    return entries.length;
  }

  int endOfPool() {
    return endOfPool;
  }

  /** Where an entry's tag is, or 0 if the index has no entry. */
  int positionOf(int index) {
    return index < entries.length ? entries[index] : 0;
  }

  /** The tag of an entry, or 0 if the index has none. */
  public int tag(int index) {
    int at = positionOf(index);
    return at == 0 ? 0 : u1(at);
  }

  /** The first of the indices that an entry holds. */
  public int first(int index) {
    return u2(entries[index] + 1);
  }

  public int second(int index) {
    return u2(entries[index] + 3);
  }

  public String text(int index) {
    String known = texts[index];
    if (known == null) {
      texts[index] = known = decode(entries[index] + 3, first(index));
    }
    return known;
  }

  /** Where the first byte that is not a character by itself is, or {@code end}. */
  int endOfAscii(int start, int end) {
    int at = start;
    while (at < end && bytes[at] > 0) {
      at++;
    }
    return at;
  }

  private String decode(int start, int length) {
    int end = start + length;
    if (endOfAscii(start, end) == end) {
      return new String(bytes, start, length, ISO_8859_1);
    }
    StringBuilder text = new StringBuilder(length);
    for (int at = start; at < end; at += widthAt(at)) {
      text.append(charAt(at));
    }
    return text.toString();
  }

  /** How many bytes the character of modified UTF-8 that starts here takes. */
  int widthAt(int at) {
    return u1(at) < 0x80 ? 1 : u1(at) < 0xe0 ? 2 : 3;
  }

  char charAt(int at) {
    return (char)
        switch (widthAt(at)) {
          case 1 -> u1(at);
          case 2 -> (u1(at) & 0x1f) << 6 | (u1(at + 1) & 0x3f);
          default -> (u1(at) & 0xf) << 12 | (u1(at + 1) & 0x3f) << 6 | (u1(at + 2) & 0x3f);
        };
  }

  public String className(int index) {
    return text(first(index));
  }

  /** The name in a reference to a member, a call site or a dynamic constant. */
  public String memberName(int index) {
    return text(first(second(index)));
  }

  /** The index of the descriptor in a reference to a member, a call site or a dynamic constant. */
  public int memberDescriptor(int index) {
    return second(second(index));
  }

  public int thisClass() {
    return u2(endOfPool + 2);
  }

  /** The index of the superclass, or 0. */
  public int superclass() {
    return u2(endOfPool + 4);
  }

  /** Where the count of the direct superinterfaces is. Their indices follow it. */
  public int interfaces() {
    return endOfPool + 6;
  }

  /** Where the count of the fields is. */
  public int fields() {
    return interfaces() + 2 + 2 * u2(interfaces());
  }

  /** Where the count of the methods is. */
  public int methods() {
    return endOfMembers(fields());
  }

  /** The end of a counted list of fields or methods. */
  public int endOfMembers(int list) {
    int at = list + 2;
    for (int left = u2(list); left > 0; left--) {
      at = endOfMember(at);
    }
    return at;
  }

  public int endOfMember(int member) {
    return endOfAttributes(member + 6);
  }

  public int endOfAttributes(int table) {
    int at = table + 2;
    for (int left = u2(table); left > 0; left--) {
      at = endOfAttribute(at);
    }
    return at;
  }

  public int endOfAttribute(int attribute) {
    return attribute + 6 + s4(attribute + 2);
  }

  /** Where the contents of a table's first attribute of the given name are, or -1. */
  public int findAttribute(int table, String name) {
    int at = table + 2;
    for (int left = u2(table); left > 0; left--) {
      if (text(u2(at)).equals(name)) {
        return at + 6;
      }
      at = endOfAttribute(at);
    }
    return -1;
  }
}
