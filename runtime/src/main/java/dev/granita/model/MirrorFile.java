package dev.granita.model;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.Opcode;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.constant.ConstantDescs;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The class file of a mirror. Its only code is an empty constructor, so it is written directly:
 * start-up defines hundreds before the host has compiled the class-file library.
 */
final class MirrorFile {
  private static final int CONSTRUCTOR_LENGTH = 5;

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
    ByteBuffer rest = ByteBuffer.allocate(64 + 2 * interfaces.size() + 8 * fields.size());
    char superEntry = classEntry(superclass);
    rest.putChar((char) flags).putChar(classEntry(name)).putChar(superEntry);
    rest.putChar((char) interfaces.size());
    for (String each : interfaces) {
      rest.putChar(classEntry(each));
    }
    rest.putChar((char) fields.size());
    for (int[] field : fields) {
      for (int item : field) {
        rest.putChar((char) item);
      }
    }
    if ((flags & ClassFile.ACC_INTERFACE) == 0) {
      putConstructor(rest.putChar((char) 1), superEntry);
    } else {
      rest.putChar((char) 0);
    }
    rest.putChar((char) 0).flip();
    ByteBuffer file = ByteBuffer.allocate(10 + poolBytes.size() + rest.limit());
    file.putInt(ClassFile.MAGIC_NUMBER).putInt(ClassFile.JAVA_25_VERSION).putChar((char) poolSize);
    return file.put(poolBytes.toByteArray()).put(rest).array();
  }

  /** A {@link Maker} needs it. JVMS 4.6 and 4.7.3. */
  private void putConstructor(ByteBuffer file, int superEntry) {
    char name = (char) text(ConstantDescs.INIT_NAME);
    char type = (char) text("()V");
    char inherited =
        entry(PoolEntry.TAG_METHODREF, superEntry, entry(PoolEntry.TAG_NAME_AND_TYPE, name, type));
    file.putChar((char) ClassFile.ACC_PUBLIC).putChar(name).putChar(type).putChar((char) 1);
    file.putChar((char) text("Code")).putInt(12 + CONSTRUCTOR_LENGTH);
    // One word of stack and one local, then the code, and no handler or attribute.
    file.putChar((char) 1).putChar((char) 1).putInt(CONSTRUCTOR_LENGTH);
    file.put((byte) Opcode.ALOAD_0.bytecode()).put((byte) Opcode.INVOKESPECIAL.bytecode());
    file.putChar(inherited).put((byte) Opcode.RETURN.bytecode()).putInt(0);
  }

  private char classEntry(String name) {
    return entry(PoolEntry.TAG_CLASS, text(name));
  }

  private char entry(int tag, int... indices) {
    poolBytes.write(tag);
    for (int index : indices) {
      poolBytes.write(index >> Byte.SIZE);
      poolBytes.write(index);
    }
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
