package guest.files;

import com.sun.security.auth.module.UnixSystem;
import guest.support.Cases;

/** Who runs the process. */
public class ProcessOwner {
  public static void main(String[] arguments) {
    var system = new UnixSystem();
    Cases.once("user", () -> Cases.all(system.getUsername(), system.getUid()));
    Cases.once("groups", () -> Cases.all(system.getGid(), system.getGroups()));
  }
}
