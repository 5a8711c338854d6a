package guest.support;

import java.lang.reflect.InvocationTargetException;

/** Runs the named programs in turn, so that they share one start of the VM. */
public final class Batch {
  private Batch() {}

  public static void main(String[] programs) throws ReflectiveOperationException {
    for (String program : programs) {
      try {
        Class.forName(program)
            .getMethod("main", String[].class)
            .invoke(null, (Object) new String[0]);
      } catch (InvocationTargetException e) {
        e.getCause().printStackTrace();
        System.exit(1);
      }
      System.out.println("=== end of " + program);
    }
  }
}
