package guest.files;

import com.sun.security.auth.module.UnixSystem;
import guest.support.Cases;
import java.io.IOException;
import java.util.logging.FileHandler;

/** Who runs the process. */
public class ProcessOwner {
  public static void main(String[] arguments) {
    var system = new UnixSystem();
    Cases.once("user", () -> Cases.all(system.getUsername(), system.getUid()));
    Cases.once("groups", () -> Cases.all(system.getGid(), system.getGroups()));
    // Logging refuses "%h" in a set-UID process, so it asks for the ids before it opens the file.
    Cases.once("log at home", () -> opens("%h/absent folder/absent.log"));
  }

  private static boolean opens(String pattern) {
    try {
      new FileHandler(pattern).close();
      return true;
    } catch (IOException _) {
      return false;
    }
  }
}
