import java.io.File;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.TimeZone;

/** Prints what a booted JDK knows of its run. */
public class RunState {
  public static void main(String[] arguments) throws Exception {
    System.setProperty("java.util.Arrays.useLegacyMergeSort", "true");
    Arrays.sort(new String[] {"c", "a", "b"}, RunState::compareAloud);
    System.out.println(System.getProperties());
    System.out.println(RunState.class.getModule().isNativeAccessEnabled());
    System.out.println(System.getenv("ODD") + " " + TimeZone.getDefault().getID());
    System.out.println(new File("x").getAbsolutePath() + " " + Path.of("x").toAbsolutePath());
    System.out.println(
        Charset.defaultCharset() + " " + System.out.charset() + " " + System.err.charset());
    System.out.println(Locale.getDefault() + String.format(" %,.2f", 12345.678));
    System.out.println(
        RunState.class.desiredAssertionStatus() + " " + String.class.desiredAssertionStatus());
    System.out.println(Object.class.getModule().isOpen("java.lang", RunState.class.getModule()));
    System.out.println(Integer.valueOf(500) == Integer.valueOf(500));
    System.out.println(
        Thread.currentThread().getContextClassLoader() == RunState.class.getClassLoader());
    Thread.getAllStackTraces().keySet().stream()
        .sorted(Comparator.comparing(Thread::threadId))
        .forEach(thread -> System.out.println(thread + " " + thread.isDaemon()));
    System.out.println(new Thread() + " " + Arrays.toString(System.in.readNBytes(3)));
  }

  /** The order of the comparisons tells which algorithm sorts. */
  private static int compareAloud(String one, String other) {
    System.out.println(one + other);
    return one.compareTo(other);
  }
}
