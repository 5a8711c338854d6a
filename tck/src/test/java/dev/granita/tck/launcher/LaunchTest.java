package dev.granita.tck.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A program starts and ends as under {@code java}: the same stdout, stderr and exit status. */
class LaunchTest {
  private static final String PROGRAMS =
      """
      class Report {
        public static void main(String[] arguments) throws Exception {
          System.out.println(java.util.List.of(arguments));
          for (String key : "a b.c java.class.path sun.java.command user.dir".split(" ")) {
            System.out.println(System.getProperty(key));
          }
          System.out.println(Report.class.desiredAssertionStatus());
          System.out.println(java.util.BitSet.class.desiredAssertionStatus());
          System.out.println(System.getProperties().containsKey("sun.management.compiler"));
          System.err.write(System.in.readAllBytes());
        }
      }
      class Exit {
        public static void main(String[] arguments) {
          Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
          System.exit(42);
        }
      }
      class Throw {
        public static void main(String[] arguments) {
          throw new IllegalStateException("outer", new Error("inner"));
        }
      }
      class Outlive {
        public static void main(String[] arguments) {
          Thread main = Thread.currentThread();
          new Thread(() -> {
            while (main.isAlive()) Thread.yield();
            System.out.println("after main");
          }).start();
        }
      }
      class FailToInitialize {
        static int quotient = 1 / Integer.parseInt("0");
        public static void main(String[] arguments) {}
      }
      class InstanceMain {
        void main() {
          System.out.println("instance");
        }
      }
      class Finalize {
        static final java.util.concurrent.Semaphore DONE = new java.util.concurrent.Semaphore(0);
        @SuppressWarnings("removal")
        protected void finalize() {
          DONE.release();
        }
        public static void main(String[] arguments) throws Exception {
          var queue = new java.lang.ref.ReferenceQueue<Object>();
          var phantom = new java.lang.ref.PhantomReference<>(new Finalize(), queue);
          do System.gc(); while (queue.remove(10) != phantom);
          System.out.println(DONE.tryAcquire());
        }
      }
      class Collectors {
        public static void main(String[] arguments) {
          var beans = java.lang.management.ManagementFactory.getGarbageCollectorMXBeans();
          System.out.println(beans.getFirst().getClass());
        }
      }
      class NoMain {}
      """;
  private static final int MAJOR_VERSION_OFFSET = 7;

  @TempDir static Path temporary;
  private static Terminal terminal;

  @BeforeAll
  static void buildPrograms() throws Exception {
    Path directory = Files.createDirectory(temporary.resolve("crème brûlée"));
    terminal = new Terminal(directory);
    Files.writeString(directory.resolve("Programs.java"), PROGRAMS);
    build("javac", "-d", ".", "Programs.java");
    build("jar", "cfe", "lib/app.jar", "Report", "Report.class");
    build("jar", "cfe", "à part/app.jar", "Report", "Report.class");
    build("jar", "cfe", "wrong-main.jar", "Absent", "Report.class");
    build("jar", "cf", "no-main.jar", "Report.class");

    byte[] valid = Files.readAllBytes(directory.resolve("Report.class"));
    byte[] tooNew = valid.clone();
    tooNew[MAJOR_VERSION_OFFSET]++;
    Files.writeString(directory.resolve("Corrupt.class"), "not a class file");
    Files.write(directory.resolve("Truncated.class"), Arrays.copyOf(valid, valid.length / 2));
    Files.write(directory.resolve("TooNew.class"), tooNew);
    Files.write(directory.resolve("Misnamed.class"), valid);
  }

  private static void build(String tool, String... arguments) throws Exception {
    assertEquals(new Terminal.Result(0, "", ""), terminal.jdkTool(tool, arguments));
  }

  @ParameterizedTest
  @CsvSource({
    "0, -Da=1 -Db.c=x=é -ea Report -cp *",
    "0, -ea -da:Report -esa -Xss2m -cp lib/* Report",
    "0, -cp ignored -jar lib/app.jar x",
    "0, InstanceMain",
    "0, Outlive",
    "0, --dry-run FailToInitialize",
    "1, --dry-run NoMain",
    "0, --finalization=disabled Finalize",
    "0, --finalization=enabled Finalize",
    "1, --finalization=off Finalize",
    "0, --limit-modules java.management Collectors",
    "42, Exit",
    "1, Throw",
    "1, FailToInitialize",
    "1, NoMain",
    "1, Absent",
    "1, Misnamed",
    "1, Corrupt",
    "1, Truncated",
    "1, TooNew",
    "1, -jar no-main.jar",
    "1, -jar wrong-main.jar",
  })
  void behavesAsJava(int status, String line) throws Exception {
    terminal.assertSameAsJava(status, line.split(" ", -1));
  }

  @Test
  void keepsSpacesAccentsAndEmptyArguments() throws Exception {
    terminal.assertSameAsJava(0, "-Da=x y", "-jar", "à part/app.jar", "", "deux mots", "ça", "@x");
  }

  @Test
  void takesTheClassPathFromTheEnvironment() throws Exception {
    terminal.with("CLASSPATH", "à part/app.jar").assertSameAsJava(0, "Report");
  }
}
