package dev.granita.natives.reflect;

import dev.granita.model.GuestField;
import dev.granita.model.GuestMember;
import dev.granita.model.InstanceClass;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassReader;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.Utf8Entry;
import org.jspecify.annotations.Nullable;

/**
 * The undecoded attributes of one class file. The JDK parses annotations itself, from bytes that
 * the class-file library does not hand out.
 */
final class RawAttributes {
  static final String ANNOTATIONS = Attributes.NAME_RUNTIME_VISIBLE_ANNOTATIONS;
  static final String TYPE_ANNOTATIONS = Attributes.NAME_RUNTIME_VISIBLE_TYPE_ANNOTATIONS;

  private static final int POOL_START = 10;

  private final ClassReader reader;

  // Each of these is the position of a table of attributes.
  private final int[] fieldTables;
  private final int[] methodTables;
  private final int classTable;

  RawAttributes(InstanceClass type) {
    reader = (ClassReader) type.model().constantPool();
    fieldTables = new int[type.members().fields().size()];
    methodTables = new int[type.members().methods().size()];
    int interfaces = endOfPool() + 6;
    int fields = interfaces + 2 + 2 * reader.readU2(interfaces);
    int methods = findTables(fields, 6, fieldTables);
    classTable = findTables(methods, 6, methodTables);
  }

  byte @Nullable [] ofClass(String name) {
    return read(classTable, name);
  }

  byte @Nullable [] ofMember(GuestMember member, String name) {
    return read((member instanceof GuestField ? fieldTables : methodTables)[member.index()], name);
  }

  byte @Nullable [] ofRecordComponent(int index, String name) {
    int[] tables = new int[index + 1];
    findTables(find(classTable, Attributes.NAME_RECORD), 4, tables);
    return read(tables[index], name);
  }

  private int endOfPool() {
    int at = POOL_START;
    int index = 1;
    while (index < reader.size()) {
      int tag = reader.readU1(at);
      at +=
          switch (tag) {
            case PoolEntry.TAG_UTF8 -> 3 + reader.readU2(at + 1);
            case PoolEntry.TAG_LONG, PoolEntry.TAG_DOUBLE -> 9;
            case PoolEntry.TAG_METHOD_HANDLE -> 4;
            case PoolEntry.TAG_CLASS,
                PoolEntry.TAG_STRING,
                PoolEntry.TAG_METHOD_TYPE,
                PoolEntry.TAG_MODULE,
                PoolEntry.TAG_PACKAGE ->
                3;
            default -> 5;
          };
      index += tag == PoolEntry.TAG_LONG || tag == PoolEntry.TAG_DOUBLE ? 2 : 1;
    }
    return at;
  }

  /** Walks a counted list whose items are a header and a table, and returns where it stopped. */
  private int findTables(int list, int headerBytes, int[] tables) {
    int at = list + 2;
    for (int i = 0; i < tables.length; i++) {
      tables[i] = at + headerBytes;
      at = tables[i] + 2;
      for (int left = reader.readU2(tables[i]); left > 0; left--) {
        at = next(at);
      }
    }
    return at;
  }

  private int next(int attribute) {
    return attribute + 6 + reader.readInt(attribute + 2);
  }

  /** The position of an attribute's contents, or -1. */
  private int find(int table, String name) {
    int at = table + 2;
    for (int left = reader.readU2(table); left > 0; left--) {
      if (reader.readEntry(at, Utf8Entry.class).equalsString(name)) {
        return at + 6;
      }
      at = next(at);
    }
    return -1;
  }

  private byte @Nullable [] read(int table, String name) {
    int contents = find(table, name);
    return contents < 0 ? null : reader.readBytes(contents, reader.readInt(contents - 4));
  }
}
