package dev.granita.natives.misc;

import dev.granita.model.Allocation;
import dev.granita.model.GuestLoader;
import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.Credentials;
import dev.granita.os.ErrnoException;
import dev.granita.thread.GuestStack;
import dev.granita.vm.Jvm;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The VM's clock and arguments, and its view of the stack. */
@Natives("jdk/internal/misc/VM")
final class VmNatives {
  private final Jvm jvm;

  VmNatives(Jvm jvm) {
    this.jvm = jvm;
  }

  /** The JDK linked its natives here. Granita binds each at its first call. */
  @Native(leaf = true)
  static void initialize() {}

  /** The nanoseconds since the given second, or -1 if that is too far away for a long. */
  @Native
  static long getNanoTimeAdjustment(long epochSecond) {
    Instant now = Instant.now();
    long seconds = now.getEpochSecond() - epochSecond;
    return seconds >= 1L << 32 || seconds <= -(1L << 32)
        ? -1
        : TimeUnit.SECONDS.toNanos(seconds) + now.getNano();
  }

  /** The loader of the newest frame that is not the JDK's, which deserialization resolves with. */
  @Native
  static @Nullable GuestObject latestUserDefinedLoader0() {
    List<GuestLoader> found = new ArrayList<>();
    GuestStack.walk(
        frame -> {
          GuestLoader loader = frame.method().owner().loader();
          if (!loader.isPrivileged()) {
            found.add(loader);
          }
          return found.isEmpty();
        });
    return found.isEmpty() ? null : found.getFirst().object();
  }

  @Native
  long getuid() {
    return idOfProcess(Credentials::user);
  }

  @Native
  long geteuid() {
    return idOfProcess(Credentials::effectiveUser);
  }

  @Native
  long getgid() {
    return idOfProcess(Credentials::group);
  }

  @Native
  long getegid() {
    return idOfProcess(Credentials::effectiveGroup);
  }

  /** The JDK takes -1 for an id that is not available. */
  private long idOfProcess(ToLongFunction<Credentials> id) {
    try {
      return id.applyAsLong(Credentials.read(jvm.os().files()));
    } catch (ErrnoException _) {
      return -1;
    }
  }

  @Native
  Object[] getRuntimeArguments() {
    List<GuestObject> arguments = new ArrayList<>();
    for (String option : jvm.settings().flags().inputArguments()) {
      arguments.add(jvm.strings().toGuest(option));
    }
    return Allocation.arrayOf(jvm.classes().bootClass("java/lang/String"), arguments);
  }
}
