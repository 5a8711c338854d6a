package guest.values;

import static guest.support.Checks.equal;
import static guest.support.Checks.fails;

import dev.granita.value.IdentityException;
import dev.granita.value.ValueArrays;
import guest.values.Samples.Point;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Objects;

/** Code that was compiled before there was a value class. It must be the first to run. */
public final class FirstValue {
  private static final VarHandle ELEMENT = MethodHandles.arrayElementVarHandle(Object[].class);

  private static boolean same(Object left, Object right) {
    return left == right;
  }

  private static int rotate(Object[] array) {
    Object first = array[0];
    array[0] = ELEMENT.getVolatile(array, array.length - 1);
    array[array.length - 1] = first;
    return array.length;
  }

  private static void lock(Object object) {
    synchronized (object) {
      Objects.requireNonNull(object);
    }
  }

  public static void changesCodeThatIsHotAlready() {
    for (int i = 0; i < 30; i++) {
      same("a", i % 2 == 0 ? "a" : "b");
      rotate(i % 2 == 0 ? new String[2] : new Object[3]);
      lock(i % 2 == 0 ? "a" : new Object());
    }
    Late.check();
  }

  private static final class Late {
    static void check() {
      equal(true, same(new Point(1, 2), new Point(1, 2)));
      Point[] points = ValueArrays.newNullRestrictedAtomic(Point.class, 3, new Point(0, 0));
      points[2] = new Point(2, 2);
      equal(3, rotate(points));
      equal(new Point(2, 2), points[0]);
      fails(IdentityException.class, "no identity", () -> lock(points[0]));
    }
  }
}
