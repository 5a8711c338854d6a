import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;

/** Runs a script on an in-memory H2 database, and prints how much more heap is then in use. */
public class H2Heap {
  static long used() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  static long usedAfter(String script, String database) throws SQLException {
    try (Connection connection = DriverManager.getConnection(OnH2.url(database, "10"))) {
      long before = used();
      connection.createStatement().execute("RUNSCRIPT FROM '" + script.replace("'", "''") + "'");
      return used() - before;
    }
  }

  public static void main(String[] args) throws SQLException {
    // The first run loads the classes, whose size says nothing about the size of objects.
    usedAfter(args[0], "first");
    System.out.println(usedAfter(args[0], "second") / 1024 + " KiB");
  }
}
