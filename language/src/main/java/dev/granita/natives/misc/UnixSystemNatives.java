package dev.granita.natives.misc;

import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.Accounts;
import dev.granita.os.Credentials;
import dev.granita.os.ErrnoException;
import dev.granita.os.FileCalls;
import dev.granita.vm.Jvm;

/** Who runs the process, for JAAS. A guest that cannot read the system's files learns nothing. */
@Natives("com/sun/security/auth/module/UnixSystem")
final class UnixSystemNatives {
  private final Jvm jvm;

  UnixSystemNatives(Jvm jvm) {
    this.jvm = jvm;
  }

  @Native
  void getUnixInfo(GuestObject system) {
    FileCalls files = jvm.os().files();
    Credentials process;
    try {
      process = Credentials.read(files);
    } catch (ErrnoException e) {
      throw Throw.of("java/lang/SecurityException", "Cannot tell the user: " + e.getMessage());
    }
    String name = Accounts.USERS.nameOf(files, (int) process.user());
    InstanceClass type = system.guestClass();
    type.slot("username").setObject(system, name == null ? null : jvm.strings().toGuest(name));
    type.slot("uid").setLong(system, process.user());
    type.slot("gid").setLong(system, process.group());
    type.slot("groups")
        .setObject(system, process.otherGroups().stream().mapToLong(Long::longValue).toArray());
  }
}
