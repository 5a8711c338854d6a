package guest.values;

import static guest.support.Checks.equal;
import static guest.support.Checks.fails;

import dev.granita.value.IdentityException;
import dev.granita.value.ValueClass;
import guest.values.Samples.Empty;
import guest.values.Samples.Line;
import guest.values.Samples.Link;
import guest.values.Samples.Name;
import guest.values.Samples.Named;
import guest.values.Samples.Point;
import guest.values.Samples.Reading;
import java.lang.ref.Cleaner;
import java.lang.ref.PhantomReference;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.lang.reflect.Field;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Values have no identity. */
public final class NoIdentity {
  private static boolean same(Object left, Object right) {
    return left == right;
  }

  private static void assertSame(Object left, Object right) {
    equal(true, same(left, right));
    equal(System.identityHashCode(left), System.identityHashCode(right));
  }

  public static void equalityGoesByFields() {
    for (IntFunction<?> make : Samples.ALL) {
      assertSame(make.apply(1), make.apply(1));
      equal(make.apply(1) instanceof Empty, same(make.apply(1), make.apply(2)));
      equal(false, same(make.apply(1), null) || same(null, make.apply(1)));
      equal(false, same(make.apply(1), new Link(1, null)));
    }
  }

  public static void equalityAtASiteOfOneClass() {
    for (int i = 0; i < 30; i++) {
      equal(i % 2 == 0, sameLine(i, i % 2));
    }
  }

  private static boolean sameLine(int x, int y) {
    return new Line(new Point(x, 0), new Point(x, 0)) == new Line(new Point(x, 0), new Point(x, y));
  }

  public static void floatsGoByTheirBits() {
    assertSame(new Reading(Float.NaN), new Reading(Float.NaN));
    equal(false, same(new Reading(0.0f), new Reading(-0.0f)));
    equal(false, same(new Reading(Float.NaN), new Reading(Float.intBitsToFloat(0x7fc00001))));
  }

  public static void referencesGoByIdentityUnlessTheyAreValues() {
    equal(false, same(new Name(new String("a")), new Name(new String("a"))));
    assertSame(new Link(1, new Point(1, 2)), new Link(1, new Point(1, 2)));
    equal(false, same(new Link(1, new Point(1, 2)), new Link(1, new Point(1, 3))));
  }

  public static void aLongChainNeedsNoStack() {
    assertSame(chain(), chain());
  }

  private static Link chain() {
    Link chain = null;
    for (int i = 0; i < 100_000; i++) {
      chain = new Link(i, chain);
    }
    return chain;
  }

  public static void theDefaultMethodsFollow() {
    equal(new Reading(1), new Reading(1));
    equal(new Reading(1).hashCode(), System.identityHashCode(new Reading(1)));
    Map<Object, Integer> map = new IdentityHashMap<>();
    for (int i = 0; i < 200; i++) {
      map.put(new Point(i % 100, 1), i);
    }
    equal(100, map.size());
    equal(107, map.get(new Point(7, 1)));
  }

  public static void hashesSpread() {
    long buckets =
        IntStream.range(0, 1024)
            .map(i -> System.identityHashCode(new Point(i >> 5, i & 31)) & 1023)
            .distinct()
            .count();
    equal(true, buckets > 512);
  }

  public static void lockingThrows() {
    for (int i = 0; i < 20; i++) {
      Object value = new Reading(i);
      equal(false, Thread.holdsLock(value));
      fails(
          IdentityException.class,
          "Cannot synchronize on an instance of value class guest.values.Samples$Reading",
          () -> {
            synchronized (value) {
              value.notify();
            }
          });
      fails(IdentityException.class, "no identity", new Reading(i)::locked);
      fails(IllegalMonitorStateException.class, "no identity", value::wait);
      fails(IllegalMonitorStateException.class, "no identity", value::notifyAll);
    }
  }

  public static void referencesToValuesThrow() {
    Object value = new Point(1, 2);
    fails(IdentityException.class, "no identity", () -> new WeakReference<>(value));
    fails(IdentityException.class, "no identity", () -> new SoftReference<>(value));
    fails(IdentityException.class, "no identity", () -> new PhantomReference<>(value, null));
    fails(IdentityException.class, "no identity", () -> new WeakHashMap<>().put(value, 1));
    fails(IdentityException.class, "no identity", () -> Cleaner.create().register(value, () -> {}));
  }

  @ValueClass
  static final class Finalizable implements Cloneable {
    @Override
    @SuppressWarnings("removal")
    protected void finalize() {
      throw new AssertionError();
    }

    Object copy() throws CloneNotSupportedException {
      return clone();
    }
  }

  /** Registering one for its finalizer would throw, as making any reference to it does. */
  public static void aValueIsNeverFinalized() throws CloneNotSupportedException {
    assertSame(new Finalizable(), new Finalizable().copy());
  }

  public static void reflectionCannotChangeAValue() throws ReflectiveOperationException {
    Field level = Reading.class.getDeclaredField("level");
    level.setAccessible(true);
    fails(IllegalAccessException.class, "final", () -> level.set(new Reading(1), 2f));
  }

  public static void compareAndSetThroughObjectGoesByFields() {
    var reference = new AtomicReference<Object>(new Named("a", 0));
    var array = new AtomicReferenceArray<>(new Point[] {new Point(0, 0)});
    for (int i = 0; i < 20; i++) {
      equal(false, reference.compareAndSet(new Named("a", -1), null));
      equal(true, reference.compareAndSet(new Named("a", i), new Named("a", i + 1)));
      equal(new Point(i, 0), array.compareAndExchange(0, new Point(i, 0), new Point(i + 1, 0)));
    }
  }
}
