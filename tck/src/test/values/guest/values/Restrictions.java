package guest.values;

import static guest.support.Checks.equal;
import static guest.support.Checks.fails;

import dev.granita.value.NullRestricted;
import dev.granita.value.ValueArrays;
import guest.support.Checks;
import guest.values.Samples.Empty;
import guest.values.Samples.Line;
import guest.values.Samples.Mixed;
import guest.values.Samples.Name;
import guest.values.Samples.Named;
import guest.values.Samples.Point;
import guest.values.Samples.Small;
import guest.values.Samples.Vector;
import guest.values.Samples.Wide;
import java.io.Serializable;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;
import java.util.function.IntFunction;
import sun.misc.Unsafe;

/** Null-restricted variables never hold null. */
public final class Restrictions {
  private static final Point ORIGIN = new Point(0, 0);

  static final class Holder implements Cloneable, Serializable {
    private static final long serialVersionUID = 1;

    @NullRestricted static Point shared = ORIGIN;
    @NullRestricted Point point;
    @NullRestricted Wide wide;
    @NullRestricted Mixed mixed;
    @NullRestricted Name name;
    @NullRestricted Empty empty;
    @NullRestricted volatile Named named;
    Small small;

    Holder(int i) {
      point = new Point(i, -i);
      wide = new Wide(i, i);
      mixed = (Mixed) Samples.ALL.getLast().apply(i);
      name = new Name("n");
      empty = new Empty();
      named = new Named("n", i);
      super();
    }

    Holder() {
      this(1);
    }

    List<Object> all() {
      return Arrays.asList(point, wide, mixed, name, empty, named, small);
    }

    Holder copy() throws CloneNotSupportedException {
      return (Holder) clone();
    }
  }

  private static void refusesNull(Checks.Action store) {
    fails(NullPointerException.class, "null-restricted", store);
  }

  private static void assign(Holder target, Holder source) {
    target.point = source.point;
    target.wide = source.wide;
    target.mixed = source.mixed;
    target.name = source.name;
    target.named = source.named;
    target.small = source.small;
  }

  public static void fieldsKeepWhatIsStored() {
    Holder holder = new Holder();
    for (int i = 0; i < 30; i++) {
      Holder source = new Holder(i);
      source.small = i % 2 == 0 ? null : new Small(0, (short) 0);
      assign(holder, source);
      equal(true, holder.mixed == Samples.ALL.getLast().apply(i));
      equal(new Point(i, -i), holder.point);
      equal(i % 2 == 0 ? null : new Small(0, (short) 0), holder.small);
      equal(source.all(), holder.all());
    }
  }

  public static void bytecodesRefuseNull() {
    Holder holder = new Holder();
    for (int i = 0; i < 20; i++) {
      refusesNull(() -> holder.point = null);
      refusesNull(() -> holder.wide = null);
      refusesNull(() -> holder.mixed = null);
      refusesNull(() -> Holder.shared = null);
      refusesNull(() -> new Line(ORIGIN, null));
    }
    equal(new Holder().all(), holder.all());
  }

  @SuppressWarnings("removal")
  public static void everyOtherWayRefusesNull() throws ReflectiveOperationException {
    Holder holder = new Holder();
    Unsafe unsafe = Samples.unsafe();
    for (String name : List.of("point", "wide", "mixed", "name", "empty", "named")) {
      Field field = Holder.class.getDeclaredField(name);
      Object value = field.get(holder);
      long offset = unsafe.objectFieldOffset(field);
      field.set(holder, value);
      refusesNull(() -> field.set(holder, null));
      refusesNull(() -> MethodHandles.lookup().unreflectSetter(field).invoke(holder, null));
      refusesNull(() -> MethodHandles.lookup().unreflectVarHandle(field).set(holder, null));
      refusesNull(() -> unsafe.putObject(holder, offset, null));
      fails(InternalError.class, "bad unsafe", () -> unsafe.putObject(holder, offset, "text"));
      equal(true, value == unsafe.getObject(holder, offset));
    }
    refusesNull(() -> Holder.class.getDeclaredField("shared").set(null, null));
    var updater = AtomicReferenceFieldUpdater.newUpdater(Holder.class, Named.class, "named");
    refusesNull(() -> updater.getAndSet(holder, null));
    equal(true, updater.compareAndSet(holder, new Named("n", 1), new Named("n", 2)));
  }

  public static void copiesHaveTheValues() throws Exception {
    Holder holder = new Holder(7);
    equal(holder.all(), holder.copy().all());
    equal(holder.all(), Samples.serializedCopy(holder).all());
  }

  public static void anInstanceWithNoConstructorHasZeros() throws ReflectiveOperationException {
    Holder holder = (Holder) Samples.unsafe().allocateInstance(Holder.class);
    Wide zero = new Wide(0, 0);
    Mixed mixed = new Mixed(false, '\0', 0, null, ORIGIN, new Vector(0, 0, 0), zero, null);
    equal(
        Arrays.asList(ORIGIN, zero, mixed, new Name(null), new Empty(), new Named(null, 0), null),
        holder.all());
  }

  static final class ReadEarly {
    static final Point EARLY = ReadEarly.late;
    @NullRestricted static Point late = ORIGIN;
  }

  public static void aStaticFieldIsNotSeenEmpty() {
    var error = fails(ExceptionInInitializerError.class, "", () -> ReadEarly.EARLY.x());
    equal(true, error.getCause().toString().endsWith("late is read before it is assigned"));
  }

  public static void arraysRefuseNull() {
    for (IntFunction<?> make : Samples.ALL) {
      Object value = make.apply(1);
      for (Object[] array : Samples.arraysOf(3, value).subList(1, 3)) {
        refusesNull(() -> array[0] = null);
        refusesNull(() -> array.clone()[0] = null);
        refusesNull(() -> Array.set(array, 0, null));
        refusesNull(() -> Arrays.fill(array, null));
        refusesNull(() -> Arrays.asList(array).set(0, null));
        refusesNull(() -> List.of(value).toArray(array));
        Object[] source = {make.apply(2), null, make.apply(2)};
        refusesNull(() -> System.arraycopy(source, 0, array, 0, 3));
        equal(List.of(make.apply(2), value, value), List.of(array));
        equal(null, Arrays.copyOf(array, 4)[3]);
      }
    }
  }

  public static void theFactoriesCheckTheirArguments() {
    fails(
        IllegalArgumentException.class,
        "java.lang.String is not a value class",
        () -> ValueArrays.newNullable(String.class, 1));
    fails(
        IllegalArgumentException.class,
        "int is not",
        () -> ValueArrays.newNullRestrictedAtomic(int.class, 1, 0));
    fails(
        NullPointerException.class,
        "initial",
        () -> ValueArrays.newNullRestrictedNonAtomic(Point.class, 0, null));
    fails(NegativeArraySizeException.class, "-1", () -> ValueArrays.newNullable(Small.class, -1));
    fails(NegativeArraySizeException.class, "-1", () -> Samples.arraysOf(-1, ORIGIN));
    fails(
        OutOfMemoryError.class,
        "",
        () ->
            ValueArrays.newNullRestrictedNonAtomic(
                Vector.class, Integer.MAX_VALUE, new Vector(0, 0, 0)));
  }
}
