import java.nio.file.Path;
import java.sql.SQLException;
import org.h2.tools.RunScript;

/** Runs an SQL script on an in-memory H2 database and prints its results. */
public class OnH2 {
  static String url(String database, String scale) {
    return "jdbc:h2:mem:" + database + ";INIT=SET @scale = " + scale;
  }

  public static void main(String[] args) throws SQLException {
    String script = Path.of(args[1], "shop.sql").toString();
    RunScript.main("-url", url("shop", args[0]), "-script", script, "-showResults");
  }
}
