package guest.values;

import static guest.support.Checks.equal;
import static guest.support.Checks.fails;

import dev.granita.value.NullRestricted;
import guest.values.Samples.Loose;
import guest.values.Samples.Named;
import guest.values.Samples.Pair;
import guest.values.Samples.Point;
import guest.values.Samples.Small;
import guest.values.Samples.Span;
import guest.values.Samples.Vector;
import guest.values.Samples.Wide;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.invoke.VarHandle.AccessMode;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/** Each cell of the table of access modes, at a call site and on the JDK's own path. */
public final class Modes {
  private static final IntFunction<?> SMALL = i -> new Small(i, (short) -1);
  private static final IntFunction<?> PAIR = i -> new Pair((byte) -i, true);
  private static final IntFunction<?> POINT = i -> new Point(-1, i);
  private static final IntFunction<?> WIDE = i -> new Wide(i, -1);
  private static final IntFunction<?> SPAN = i -> new Span(new Wide(i, -1));
  private static final IntFunction<?> LOOSE = i -> new Loose((short) i, (short) -1);
  private static final IntFunction<?> VECTOR = i -> new Vector(i, Float.NaN, 0);
  private static final IntFunction<?> NAMED = i -> new Named("n", i);

  /**
   * The compiler's threshold, if it is on. That is more calls than one check of each mode makes.
   */
  private static final int HOT = Integer.getInteger("hot", 0);

  interface Caller {
    Object call(
        VarHandle handle, AccessMode mode, Object base, int index, Object expected, Object value)
        throws Throwable;
  }

  private enum Sort {
    ALL_MODES,
    PLAIN_MODES
  }

  static final class Holder {
    static Point staticPoint;
    static Named staticNamed;
    @NullRestricted static Wide staticWide = new Wide(0, 0);
    @NullRestricted static Loose staticLoose = new Loose((short) 0, (short) 0);

    Small nullableSmall;
    Point nullablePoint;
    Loose nullableLoose;
    Named nullableNamed;
    @NullRestricted Pair pair;
    @NullRestricted Point point;
    @NullRestricted Wide wide;
    @NullRestricted Loose loose;
    @NullRestricted Vector vector;
    @NullRestricted volatile Loose volatileLoose;
    @NullRestricted volatile Vector volatileVector;
    @NullRestricted volatile Named volatileNamed;

    Holder(Small loadedFirst) {
      nullableSmall = loadedFirst;
      pair = new Pair((byte) 0, false);
      point = new Point(0, 0);
      wide = new Wide(0, 0);
      loose = volatileLoose = new Loose((short) 0, (short) 0);
      vector = volatileVector = new Vector(0, 0, 0);
      volatileNamed = new Named("", 0);
      super();
    }
  }

  public static void ofFields() throws Throwable {
    field("nullableSmall", SMALL, Sort.ALL_MODES);
    field("nullablePoint", POINT, Sort.ALL_MODES);
    field("nullableLoose", LOOSE, Sort.ALL_MODES);
    field("nullableNamed", NAMED, Sort.PLAIN_MODES);
    field("pair", PAIR, Sort.ALL_MODES);
    field("point", POINT, Sort.ALL_MODES);
    field("wide", WIDE, Sort.ALL_MODES);
    field("loose", LOOSE, Sort.PLAIN_MODES);
    field("vector", VECTOR, Sort.PLAIN_MODES);
    field("volatileLoose", LOOSE, Sort.ALL_MODES);
    field("volatileVector", VECTOR, Sort.ALL_MODES);
    field("volatileNamed", NAMED, Sort.PLAIN_MODES);
  }

  public static void ofStaticFields() throws Throwable {
    field("staticPoint", POINT, Sort.ALL_MODES);
    field("staticNamed", NAMED, Sort.PLAIN_MODES);
    field("staticWide", WIDE, Sort.ALL_MODES);
    field("staticLoose", LOOSE, Sort.PLAIN_MODES);
  }

  /** The sorts are those of a nullable, an atomic and a non-atomic array. */
  public static void ofElements() throws Throwable {
    for (IntFunction<?> make : List.of(SMALL, PAIR, POINT, SPAN)) {
      elements(make, Sort.ALL_MODES, Sort.ALL_MODES, Sort.ALL_MODES);
    }
    elements(LOOSE, Sort.ALL_MODES, Sort.ALL_MODES, Sort.PLAIN_MODES);
    elements(VECTOR, Sort.ALL_MODES, Sort.ALL_MODES, Sort.PLAIN_MODES);
    elements(NAMED, Sort.PLAIN_MODES, Sort.PLAIN_MODES, Sort.PLAIN_MODES);
  }

  public static void anElementHandleChecksItsOperands() {
    VarHandle handle = MethodHandles.arrayElementVarHandle(Object[].class);
    for (Object[] array : Samples.arraysOf(2, SMALL.apply(0))) {
      fails(ArrayIndexOutOfBoundsException.class, "length 2", () -> handle.getVolatile(array, 2));
      fails(ArrayStoreException.class, "", () -> handle.setVolatile(array, 0, "text"));
      equal(false, handle.compareAndSet(array, 0, "text", SMALL.apply(1)));
      equal(SMALL.apply(0), handle.compareAndExchange(array, 0, "text", SMALL.apply(1)));
    }
  }

  private static void field(String name, IntFunction<?> make, Sort sort) throws Throwable {
    Field field = Holder.class.getDeclaredField(name);
    VarHandle handle = MethodHandles.lookup().unreflectVarHandle(field);
    for (AccessMode mode : AccessMode.values()) {
      boolean isSupported = isPlain(mode) || (sort == Sort.ALL_MODES && !isArithmetic(mode));
      equal(isSupported, handle.isAccessModeSupported(mode));
      equal(isSupported, handle.withInvokeExactBehavior().isAccessModeSupported(mode));
    }
    Small small = new Small(0, (short) 0);
    Variable variable =
        new Variable(
            handle,
            name.startsWith("static") ? null : new Holder(small),
            -1,
            make,
            !field.isAnnotationPresent(NullRestricted.class),
            sort == Sort.ALL_MODES ? null : UnsupportedOperationException.class);
    check(List.of(variable));
  }

  private static void elements(IntFunction<?> make, Sort... sorts) throws Throwable {
    Object initial = make.apply(0);
    List<Variable> variables = new ArrayList<>();
    for (Class<?> type : List.of(initial.getClass().arrayType(), Object[].class)) {
      VarHandle handle = MethodHandles.arrayElementVarHandle(type);
      for (AccessMode mode : AccessMode.values()) {
        equal(!isArithmetic(mode), handle.isAccessModeSupported(mode));
      }
      for (int i = 0; i < sorts.length; i++) {
        Object[] array = Samples.arraysOf(3, initial).get(i);
        Class<? extends Throwable> refusal =
            sorts[i] == Sort.ALL_MODES ? null : IllegalArgumentException.class;
        variables.add(new Variable(handle, array, 1, make, i == 0, refusal));
      }
    }
    check(variables);
    for (Variable variable : variables) {
      Object[] array = (Object[]) variable.base();
      equal(List.of(initial, initial), List.of(array[0], array[2]));
    }
  }

  /** Interprets every site first, so that the compiler takes them all, and only once. */
  private static void check(List<Variable> variables) throws Throwable {
    Caller accessor = newAccessor();
    for (Variable variable : variables) {
      variable.check(accessor);
    }
    for (int i = 0; i < HOT; i++) {
      variables.getFirst().call(accessor, AccessMode.GET, null, null);
    }
    for (Variable variable : variables) {
      variable.check(HOT > 0 ? accessor : Modes::throughMethodHandle);
    }
  }

  private static Caller newAccessor() throws ReflectiveOperationException, IOException {
    try (InputStream in = Modes.class.getResourceAsStream("Accessor.class")) {
      Class<?> copy =
          MethodHandles.lookup().defineHiddenClass(in.readAllBytes(), true).lookupClass();
      return (Caller) copy.getDeclaredConstructor().newInstance();
    }
  }

  private static Object throughMethodHandle(
      VarHandle handle, AccessMode mode, Object base, int index, Object expected, Object value)
      throws Throwable {
    List<Object> operands =
        new ArrayList<>(
            Arrays.<Object>asList(base, index).subList(0, handle.coordinateTypes().size()));
    int count = handle.accessModeType(mode).parameterCount() - operands.size();
    operands.addAll(Arrays.asList(expected, value).subList(2 - count, 2));
    return handle.toMethodHandle(mode).invokeWithArguments(operands);
  }

  private static boolean isPlain(AccessMode mode) {
    return mode == AccessMode.GET || mode == AccessMode.SET;
  }

  private static boolean isArithmetic(AccessMode mode) {
    return mode.name().contains("_ADD") || mode.name().contains("_BITWISE");
  }

  /**
   * @param refusal what the ordered and atomic modes throw, if they are not supported
   */
  private record Variable(
      VarHandle handle,
      Object base,
      int index,
      IntFunction<?> make,
      boolean isNullable,
      Class<? extends Throwable> refusal) {

    void check(Caller caller) throws Throwable {
      for (AccessMode mode : AccessMode.values()) {
        check(caller, mode);
      }
    }

    private void check(Caller caller, AccessMode mode) throws Throwable {
      call(caller, AccessMode.SET, null, 1);
      String name = mode.methodName();
      int after = 2;
      if (isArithmetic(mode) || (refusal != null && !isPlain(mode))) {
        Class<? extends Throwable> error =
            isArithmetic(mode) ? UnsupportedOperationException.class : refusal;
        fails(error, "", () -> call(caller, mode, 1, 2));
        holds(caller, 1);
        return;
      } else if (name.contains("ompareAnd")) {
        boolean exchanges = name.contains("Exchange");
        equal(exchanges ? make.apply(1) : false, call(caller, mode, 3, 2));
        equal(exchanges ? make.apply(1) : false, call(caller, mode, null, 2));
        equal(exchanges ? make.apply(1) : true, call(caller, mode, 1, 2));
      } else {
        equal(name.startsWith("set") ? null : make.apply(1), call(caller, mode, null, 2));
        after = name.startsWith("set") || name.startsWith("getAndSet") ? 2 : 1;
      }
      holds(caller, after);
      if (after == 2 && isNullable) {
        call(caller, mode, 2, null);
        holds(caller, null);
        call(caller, mode, null, 3);
        holds(caller, 3);
      } else if (after == 2) {
        fails(NullPointerException.class, "null-restricted", () -> call(caller, mode, 2, null));
        holds(caller, 2);
      }
    }

    private void holds(Caller caller, Integer number) throws Throwable {
      equal(true, valueOf(number) == call(caller, AccessMode.GET, null, null));
    }

    private Object call(Caller caller, AccessMode mode, Integer expected, Integer value)
        throws Throwable {
      return caller.call(handle, mode, base, index, valueOf(expected), valueOf(value));
    }

    private Object valueOf(Integer number) {
      return number == null ? null : make.apply(number);
    }
  }
}
