package dev.granita.os;

import org.jspecify.annotations.Nullable;

/** The names of users or of groups. A guest that cannot read the table finds nobody in it. */
public enum Accounts {
  USERS("/etc/passwd"),
  GROUPS("/etc/group");

  private static final int NAME = 0;
  private static final int ID = 2;

  private final String table;

  Accounts(String table) {
    this.table = table;
  }

  public @Nullable String nameOf(FileCalls files, int id) {
    return find(files, ID, Integer.toUnsignedString(id), NAME);
  }

  /** The number that belongs to a name, or -1. */
  public int idOf(FileCalls files, String name) {
    String id = find(files, NAME, name, ID);
    return id != null && id.matches("[0-9]{1,10}") ? (int) Long.parseLong(id) : -1;
  }

  private @Nullable String find(FileCalls files, int keyColumn, String key, int column) {
    String text;
    try {
      text = new String(files.readAll(table), OperatingSystem.NAME_CHARSET);
    } catch (ErrnoException e) {
      return null;
    }
    for (String line : text.lines().toList()) {
      String[] row = line.split(":", -1);
      if (row.length > ID && row[keyColumn].equals(key)) {
        return row[column];
      }
    }
    return null;
  }
}
