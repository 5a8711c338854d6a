package dev.granita.os;

import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;

/** The flags of {@code open}, with the values that the guest's {@code UnixConstants} has. */
public final class OpenFlags {
  public static final int READ_ONLY = 0;
  public static final int WRITE_ONLY = 1;
  public static final int READ_WRITE = 2;
  public static final int CREATE = 0100;
  public static final int EXCLUSIVE = 0200;
  public static final int TRUNCATE = 01000;
  public static final int APPEND = 02000;
  public static final int DATA_SYNC = 010000;
  public static final int SYNC = 04010000;

  /** The one flag here whose value differs between processors. */
  public static final int NO_FOLLOW =
      Set.of("aarch64", "ppc64", "ppc64le").contains(System.getProperty("os.arch"))
          ? 0100000
          : 0400000;

  private static final int ACCESS_MASK = 3;

  private OpenFlags() {}

  static boolean reads(int flags) {
    return (flags & ACCESS_MASK) != WRITE_ONLY;
  }

  static boolean writes(int flags) {
    return (flags & ACCESS_MASK) != READ_ONLY;
  }

  static boolean has(int flags, int flag) {
    return (flags & flag) == flag;
  }

  static Set<OpenOption> toOptions(int flags) {
    Set<OpenOption> options = new HashSet<>();
    if (reads(flags)) {
      options.add(StandardOpenOption.READ);
    }
    if (writes(flags)) {
      options.add(StandardOpenOption.WRITE);
    }
    if (has(flags, CREATE)) {
      options.add(
          has(flags, EXCLUSIVE) ? StandardOpenOption.CREATE_NEW : StandardOpenOption.CREATE);
    }
    if (has(flags, TRUNCATE)) {
      options.add(StandardOpenOption.TRUNCATE_EXISTING);
    }
    if (has(flags, APPEND)) {
      options.add(StandardOpenOption.APPEND);
    }
    if (has(flags, DATA_SYNC)) {
      options.add(has(flags, SYNC) ? StandardOpenOption.SYNC : StandardOpenOption.DSYNC);
    }
    if (has(flags, NO_FOLLOW)) {
      options.add(LinkOption.NOFOLLOW_LINKS);
    }
    return options;
  }
}
