package dev.granita.natives.reflect;

import dev.granita.classfile.RawClassFile;
import dev.granita.model.GuestField;
import dev.granita.model.GuestMember;
import dev.granita.model.InstanceClass;
import java.lang.classfile.Attributes;
import org.jspecify.annotations.Nullable;

/**
 * The undecoded attributes of one class file. The JDK parses annotations itself, from bytes that
 * the class-file library does not hand out.
 */
final class RawAttributes {
  static final String ANNOTATIONS = Attributes.NAME_RUNTIME_VISIBLE_ANNOTATIONS;
  static final String TYPE_ANNOTATIONS = Attributes.NAME_RUNTIME_VISIBLE_TYPE_ANNOTATIONS;

  private final RawClassFile file;

  // Each of these is the position of a table of attributes.
  private final int[] fieldTables;
  private final int[] methodTables;
  private final int classTable;

  RawAttributes(InstanceClass type) {
    file = RawClassFile.of(type.model());
    fieldTables = new int[type.members().fields().size()];
    methodTables = new int[type.members().methods().size()];
    int methods = findTables(file.fields(), 6, fieldTables);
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
    findTables(file.findAttribute(classTable, Attributes.NAME_RECORD), 4, tables);
    return read(tables[index], name);
  }

  /** Walks a counted list whose items are a header and a table, and returns where it stopped. */
  private int findTables(int list, int headerBytes, int[] tables) {
    int at = list + 2;
    for (int i = 0; i < tables.length; i++) {
      tables[i] = at + headerBytes;
      at = file.endOfAttributes(tables[i]);
    }
    return at;
  }

  private byte @Nullable [] read(int table, String name) {
    int contents = file.findAttribute(table, name);
    return contents < 0 ? null : file.copy(contents, file.s4(contents - 4));
  }
}
