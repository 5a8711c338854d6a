package guest.classes.layered;

/** The one class of the module that {@code Modules} defines. */
public class Inside {
  public static Object reachSql() {
    return java.sql.Date.class;
  }

  public static Object ownFrame() {
    return new Throwable().getStackTrace()[0];
  }
}
