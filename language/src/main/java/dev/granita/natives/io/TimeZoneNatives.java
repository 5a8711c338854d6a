package dev.granita.natives.io;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import java.util.Locale;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** The guest is in the context's time zone, unless its environment has {@code TZ}. */
@Natives("java/util/TimeZone")
final class TimeZoneNatives {
  private final Jvm jvm;

  TimeZoneNatives(Jvm jvm) {
    this.jvm = jvm;
  }

  @Native
  String getSystemTimeZoneID(@Nullable String javaHome) {
    String zone = jvm.os().environment().getOrDefault("TZ", "");
    return zone.isEmpty()
        ? TimeZone.getTimeZone(jvm.env().getTimeZone()).getID()
        : zone.replaceFirst("^:?(posix/)?", "");
  }

  /** Asked when the guest does not know the zone, as with a POSIX rule in {@code TZ}. */
  @Native
  static String getSystemGMTOffsetID() {
    int minutes = TimeZone.getDefault().getOffset(System.currentTimeMillis()) / 60_000;
    return minutes == 0
        ? "GMT"
        : String.format(
            Locale.ROOT,
            "GMT%c%02d:%02d",
            minutes < 0 ? '-' : '+',
            Math.abs(minutes) / 60,
            Math.abs(minutes) % 60);
  }
}
