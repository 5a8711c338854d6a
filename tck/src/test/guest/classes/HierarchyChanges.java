package guest.classes;

import static guest.support.Cases.once;
import static guest.support.Cases.repeat;

import java.lang.reflect.Proxy;
import java.util.List;

/** Code that was compiled when a method had one implementation must notice a second. */
public class HierarchyChanges {
  public static class Single {
    int value() {
      return 1;
    }
  }

  public static class Quiet extends Single {}

  public static class Overriding extends Quiet {
    @Override
    int value() {
      return 2;
    }
  }

  public interface Source {
    default int value() {
      return 3;
    }
  }

  public static class FirstSource implements Source {}

  public static class Unrelated {
    public int value() {
      return 4;
    }
  }

  public static class InheritingSource extends Unrelated implements Source {}

  public interface Solo {
    int value();
  }

  public static class FirstSolo implements Solo {
    @Override
    public int value() {
      return 5;
    }
  }

  public abstract static class Running {
    abstract int value();
  }

  public static class FirstRunning extends Running {
    @Override
    int value() {
      return 1;
    }
  }

  public static class SecondRunning extends FirstRunning {
    @Override
    int value() {
      return 1000;
    }
  }

  /** By name, so that no verifier loads the class early. */
  static Object make(String name) throws ReflectiveOperationException {
    return Class.forName("guest.classes.HierarchyChanges$" + name).getConstructor().newInstance();
  }

  static long changesWhileOnTheStack() throws ReflectiveOperationException {
    Running receiver = (Running) make("FirstRunning");
    long sum = 0;
    for (int i = 1; i <= 30_000; i++) {
      // Taken often enough to be compiled, so that only the new class can invalidate the loop.
      if (i % 1000 == 0) {
        receiver = (Running) make(NEXT[i / 25_000]);
      }
      sum += receiver.value();
    }
    return sum;
  }

  private static final String[] NEXT = {"FirstRunning", "SecondRunning"};

  static void callSolo(Solo solo) {
    repeat("solo", () -> solo.value());
  }

  public static void main(String[] args) throws ReflectiveOperationException {
    for (String name : List.of("Single", "Quiet", "Overriding", "Single")) {
      Single receiver = (Single) make(name);
      repeat(name, () -> receiver.value());
    }
    for (String name : List.of("FirstSource", "InheritingSource")) {
      Source receiver = (Source) make(name);
      repeat(name, () -> receiver.value());
    }
    callSolo((Solo) make("FirstSolo"));
    callSolo(() -> 6);
    callSolo(
        (Solo)
            Proxy.newProxyInstance(
                Solo.class.getClassLoader(), new Class<?>[] {Solo.class}, (_, _, _) -> 7));
    once("on the stack", HierarchyChanges::changesWhileOnTheStack);
  }
}
