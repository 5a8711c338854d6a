package dev.granita.classfile;

import java.util.ArrayList;
import java.util.List;

/**
 * An entry of an exception table. The class-file library gives these only after it has decoded the
 * stack maps, which takes time, and fails on the stale ones that a class of version 50 may have.
 *
 * @param catchType a pool index, or 0 for any
 */
public record ExceptionHandler(int start, int end, int target, int catchType) {
  /** The table of each method of a class. */
  public static List<List<ExceptionHandler>> tablesOf(RawClassFile file) {
    int list = file.methods();
    List<List<ExceptionHandler>> tables = new ArrayList<>(file.u2(list));
    for (int at = list + 2; tables.size() < file.u2(list); at = file.endOfMember(at)) {
      int code = file.findAttribute(at + 6, "Code");
      tables.add(code < 0 ? List.of() : List.of(tableOf(file, code)));
    }
    return tables;
  }

  /** The table in the {@code Code} attribute whose contents are at the given position. */
  public static ExceptionHandler[] tableOf(RawClassFile file, int code) {
    int at = code + 8 + file.s4(code + 4);
    ExceptionHandler[] table = new ExceptionHandler[file.u2(at)];
    for (int i = 0; i < table.length; i++, at += 8) {
      table[i] =
          new ExceptionHandler(file.u2(at + 2), file.u2(at + 4), file.u2(at + 6), file.u2(at + 8));
    }
    return table;
  }
}
