package dev.granita.model;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.PoolEntry;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The class file of a mirror. It has no code and no attribute, so it is written directly: start-up
 * defines hundreds before the host has compiled the class-file library.
 */
final class MirrorFile {
  private final ByteArrayOutputStream poolBytes = new ByteArrayOutputStream(256);
  private final DataOutputStream pool = new DataOutputStream(poolBytes);
  private final List<int[]> fields = new ArrayList<>();
  private final Map<String, Integer> descriptors = new HashMap<>();
  private int poolSize = 1;

  void addField(String name, String descriptor, int flags) {
    Integer type = descriptors.get(descriptor);
    if (type == null) {
      type = text(descriptor);
      descriptors.put(descriptor, type);
    }
    fields.add(new int[] {flags, text(name), type, 0});
  }

  /** All names are internal ones. */
  byte[] finish(String name, int flags, String superclass, List<String> interfaces) {
    char[] rest = new char[7 + interfaces.size() + 4 * fields.size()];
    int at = 0;
    rest[at++] = (char) flags;
    rest[at++] = classEntry(name);
    rest[at++] = classEntry(superclass);
    rest[at++] = (char) interfaces.size();
    for (String each : interfaces) {
      rest[at++] = classEntry(each);
    }
    rest[at++] = (char) fields.size();
    for (int[] field : fields) {
      for (int item : field) {
        rest[at++] = (char) item;
      }
    }
    ByteBuffer file = ByteBuffer.allocate(10 + poolBytes.size() + 2 * rest.length);
    file.putInt(ClassFile.MAGIC_NUMBER).putInt(ClassFile.JAVA_25_VERSION).putChar((char) poolSize);
    file.put(poolBytes.toByteArray()).asCharBuffer().put(rest);
    return file.array();
  }

  private char classEntry(String name) {
    int index = text(name);
    poolBytes.write(PoolEntry.TAG_CLASS);
    poolBytes.write(index >> Byte.SIZE);
    poolBytes.write(index);
    return (char) poolSize++;
  }

  private int text(String text) {

    poolBytes.write(PoolEntry.TAG_UTF8);
    try {
      pool.writeUTF(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return poolSize++;
  }
}
