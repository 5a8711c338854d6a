import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** VarHandle cost at first use and at peak, for a field, an array element and a byte view. */
public class Handles {
  private static final int OPERATIONS = 200_000;
  long value;

  static class Linked {
    static final VarHandle FIELD = field();
    static final VarHandle ELEMENT = MethodHandles.arrayElementVarHandle(int[].class);
    static final VarHandle VIEW =
        MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

    private static VarHandle field() {
      try {
        return MethodHandles.lookup().findVarHandle(Handles.class, "value", long.class);
      } catch (ReflectiveOperationException e) {
        throw new AssertionError(e);
      }
    }
  }

  static Handles cell;

  static long compareAndSet(int operations) {
    cell = new Handles();
    for (long i = 0; i < operations; i++) {
      Linked.FIELD.compareAndSet(cell, i, i + 1);
    }
    return cell.value;
  }

  static long acquireRelease(int operations) {
    int[] array = new int[1];
    for (int i = 0; i < operations; i++) {
      Linked.ELEMENT.setRelease(array, 0, (int) Linked.ELEMENT.getAcquire(array, 0) + 1);
    }
    return array[0];
  }

  static long byteView(int operations) {
    byte[] bytes = new byte[1024];
    long sum = 0;
    for (int i = 0; i < operations; i++) {
      int offset = (i & 127) * 8;
      sum += (long) Linked.VIEW.get(bytes, offset) == i / 128 ? 1 : 0;
      Linked.VIEW.set(bytes, offset, i / 128 + 1L);
    }
    return sum;
  }

  public static void main(String[] args) {
    long start = System.nanoTime();
    compareAndSet(1);
    acquireRelease(1);
    byteView(1);
    Probe.report("varhandle.first", (System.nanoTime() - start) / 1e6, "ms");
    Probe.time("varhandle.cas", OPERATIONS, OPERATIONS, Handles::compareAndSet);
    Probe.time("varhandle.acquire", OPERATIONS, OPERATIONS, Handles::acquireRelease);
    Probe.time("varhandle.view", OPERATIONS, OPERATIONS, Handles::byteView);
  }
}
