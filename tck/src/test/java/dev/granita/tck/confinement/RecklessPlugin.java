package dev.granita.tck.confinement;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandles;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.LongSupplier;

/** Misuses the means that would crash HotSpot. */
@SuppressWarnings({"InfiniteRecursion", "unused"})
public final class RecklessPlugin {
  private static int depth;
  private Object field = "text";
  private long number;
  private byte[] bytes = {};

  private RecklessPlugin() {}

  /** {@code host} is an object of the host, which the plug-in was handed. */
  public static String attempt(String what, Object host) {
    return Attempt.outcomeOf(() -> run(what, host));
  }

  private static Object run(String what, Object host) throws Throwable {
    RawMemory memory = new RawMemory();
    RecklessPlugin own = new RecklessPlugin();
    long field = memory.offsetOf(RecklessPlugin.class.getDeclaredField("field"));
    long number = memory.offsetOf(RecklessPlugin.class.getDeclaredField("number"));
    return switch (what) {
      case "nullAddress" -> memory.call("getLong", 0L);
      case "wildAddress" -> memory.call("putLong", 0x7f00_0000_0000L, 1L);
      case "wrongArray" ->
          memory.call(
              "putObject",
              own,
              memory.offsetOf(RecklessPlugin.class.getDeclaredField("bytes")),
              "text");
      case "afterFree" -> {
        Object address = memory.call("allocateMemory", 8L);
        memory.call("freeMemory", address);
        yield memory.call("getLong", address);
      }
      case "pastBlock" ->
          memory.call("setMemory", memory.call("allocateMemory", 8L), 1L << 20, (byte) 1);
      case "pastArray" -> memory.call("getLong", new byte[8], 1L << 20);
      case "header" -> memory.call("getLong", own, 0L);
      case "referenceAsNumber" -> memory.call("getInt", own, field);
      case "numberAsReference" -> memory.call("getObject", own, number);
      case "copyOverReferences" ->
          memory.call("copyMemory", new long[4], 16L, new Object[4], 16L, 8L);
      case "segment" ->
          MemorySegment.ofAddress(0x7f00_0000_0000L).reinterpret(8).get(ValueLayout.JAVA_LONG, 0);
      case "hostClass" -> Class.forName("org.graalvm.polyglot.Context");
      case "vmClass" -> MethodHandles.lookup().findClass("dev.granita.vm.Jvm");
      case "search" -> search(memory, host);
      case "confuse" -> {
        memory.call(
            "putObject",
            own,
            memory.offsetOf(RecklessPlugin.class.getDeclaredField("numbers")),
            "text");
        yield own.numbers[1 << 20];
      }
      default -> throw new AssertionError(what);
    };
  }

  private long[] numbers = {};

  /** Counts the objects of the VM or the host in the slots of objects that stand for such. */
  private static long search(RawMemory memory, Object host) {
    long found = 0;
    for (Object subject :
        List.of(
            host,
            Object.class,
            Thread.currentThread(),
            new Error(),
            RecklessPlugin.class.getClassLoader(),
            new WeakReference<>(host))) {
      for (long offset = 0; offset < 256; offset += 4) {
        long at = offset;
        String type =
            Attempt.outcomeOf(() -> memory.call("getObject", subject, at).getClass().getName());
        found +=
            type.startsWith("com.oracle")
                    || type.startsWith("org.graalvm")
                    || type.startsWith("dev.granita.model")
                ? 1
                : 0;
      }
    }
    return found;
  }

  public static String overflow() {
    return Attempt.outcomeOf(RecklessPlugin::recurse);
  }

  private static int recurse() {
    synchronized (RecklessPlugin.class) {
      depth++;
      return recurse() + depth;
    }
  }

  public static synchronized String climb(int levels) {
    depth = 0;
    StringBuilder top = new StringBuilder();
    return sum(levels, top) + " " + top + ", " + depth + " finally blocks";
  }

  private static long sum(int level, StringBuilder top) {
    try {
      if (level == 0) {
        top.append("frames ").append(new Throwable().getStackTrace().length);
        top.append(" locked ").append(holdsLock());
        return 0;
      }
      LongSupplier rest = () -> sum(level - 1, top);
      return level + rest.getAsLong();
    } finally {
      depth++;
    }
  }

  /** Does something new at every depth, from the deepest up, until that succeeds. */
  public static String workOnFullStack() {
    try {
      return workOnFullStack();
    } catch (StackOverflowError _) {
      return Fresh.name();
    }
  }

  private static final class Fresh {
    static String name() {
      return "fresh";
    }
  }

  public static boolean holdsLock() {
    return Thread.holdsLock(RecklessPlugin.class);
  }

  public static int bounce(IntUnaryOperator host, int level) {
    return host.applyAsInt(level + 1);
  }
}
