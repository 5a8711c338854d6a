package dev.granita.launcher;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;

/**
 * Flags that tune HotSpot. They are accepted so that a script need not change. The start script
 * gives those for the heap to the host, and most others have no effect.
 */
final class TuningFlags {
  private static final List<String> SWITCHES =
      List.of(
          "-Xbatch",
          "-Xcomp",
          "-Xdebug",
          "-Xnoclassgc",
          "-noclassgc",
          "-Xcheck:jni",
          "-Xverify",
          "-Xverify:all",
          "-Xverify:remote",
          "-Xverify:none",
          "-noverify",
          "-Xshare:auto",
          "-Xshare:off",
          "-Xshare:on",
          "-Xlog",
          "-verbose:gc",
          "-verbose:jni",
          "-verbose:module",
          "-verbosegc");
  private static final List<String> PREFIXES =
      List.of("-Xmx", "-Xms", "-Xmn", "-Xlog:", "-Xloggc:", "-splash:", "--illegal-access=");

  /** HotSpot accepts these, and yet has no flag of that name. */
  private static final List<String> UNLISTED = List.of("ZGenerational");

  private final List<String> flags = new ArrayList<>();

  /** Whether this is a tuning flag that does not begin with {@code -XX}. */
  static boolean isAccepted(String option) {
    for (String prefix : PREFIXES) {
      if (option.startsWith(prefix)) {
        return true;
      }
    }
    return SWITCHES.contains(option);
  }

  /** The value of {@code -XX:Name=size}. */
  static long sizeIn(String option) throws LaunchException {
    long size = ByteSize.parse(option.substring(option.indexOf('=') + 1));
    if (size < 0) {
      throw improper(option.substring("-XX:".length()));
    }
    return size;
  }

  /** Notes an {@code -XX} flag for {@link #check}. */
  void add(String option) {
    flags.add(option.substring("-XX:".length()));
  }

  void check() throws LaunchException {
    if (flags.lastIndexOf("+IgnoreUnrecognizedVMOptions")
        <= flags.lastIndexOf("-IgnoreUnrecognizedVMOptions")) {
      for (String flag : flags) {
        check(flag);
      }
    }
  }

  /** The host is a HotSpot of the guest's version, so it knows each flag, and a value for it. */
  private static void check(String flag) throws LaunchException {
    boolean hasSign = flag.startsWith("+") || flag.startsWith("-");
    String setting = hasSign ? flag.substring(1) : flag;
    String[] nameAndValue = setting.split("=", 2);
    if (UNLISTED.contains(nameAndValue[0])) {
      return;
    }
    String sample;
    try {
      sample =
          ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
              .getVMOption(nameAndValue[0])
              .getValue();
    } catch (IllegalArgumentException _) {
      throw LaunchException.rejectedOption("Unrecognized VM option '" + setting + "'");
    }
    boolean isSwitch = sample.equals("true") || sample.equals("false");
    if (isSwitch != hasSign) {
      throw LaunchException.rejectedOption(
          (isSwitch ? "Missing +/- setting for" : "Unexpected +/- setting in")
              + " VM option '"
              + setting
              + "'");
    }
    boolean hasValue = nameAndValue.length == 2;
    if (hasValue == isSwitch || (isNumber(sample) && !isNumber(nameAndValue[1]))) {
      throw improper(setting);
    }
  }

  private static boolean isNumber(String value) {
    return value.matches("-?([0-9]*\\.?[0-9]+([eE]-?[0-9]+)?|0[xX]\\p{XDigit}+)[kKmMgGtT]?");
  }

  private static LaunchException improper(String setting) {
    return LaunchException.rejectedOption("Improperly specified VM option '" + setting + "'");
  }
}
