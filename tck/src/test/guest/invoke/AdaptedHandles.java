package guest.invoke;

import static guest.support.Cases.all;
import static guest.support.Cases.once;
import static guest.support.Cases.outcome;
import static guest.support.Cases.repeat;
import static guest.support.Cases.show;
import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MutableCallSite;
import java.lang.invoke.SwitchPoint;
import java.lang.invoke.VolatileCallSite;
import java.util.function.IntUnaryOperator;

/** Combinators and call sites, which run as the JDK's LambdaForms. */
public class AdaptedHandles {
  private static final MutableCallSite SITE =
      new MutableCallSite(MethodHandles.constant(int.class, 1));
  private static final MethodHandle THROUGH_SITE = SITE.dynamicInvoker();

  static int divide(int a, int b) {
    return a / b;
  }

  static boolean isSmall(int a) {
    return a < 10;
  }

  static int cleanUp(Throwable thrown, int result) {
    System.out.println("  cleaning up after " + show(thrown));
    return result + 1;
  }

  static int readSite() throws Throwable {
    return (int) THROUGH_SITE.invokeExact();
  }

  static MethodHandle find(String name, Class<?> result, Class<?>... parameters)
      throws ReflectiveOperationException {
    return MethodHandles.lookup()
        .findStatic(AdaptedHandles.class, name, methodType(result, parameters));
  }

  public static void main(String[] args) throws Throwable {
    MethodHandle divide = find("divide", int.class, int.class, int.class);
    MethodHandle half = MethodHandles.insertArguments(divide, 1, 2);
    MethodHandle same = MethodHandles.identity(int.class);
    MethodHandle guarded =
        MethodHandles.guardWithTest(find("isSmall", boolean.class, int.class), same, half);
    once("guard", () -> all(guarded.invoke(8), guarded.invoke(80)));
    repeat("until it is customized", 300, () -> (int) guarded.invokeExact(40));
    once(
        "permute", () -> MethodHandles.permuteArguments(divide, divide.type(), 1, 0).invoke(2, 10));
    once(
        "filter",
        () ->
            MethodHandles.filterReturnValue(MethodHandles.filterArguments(divide, 0, half), half)
                .invoke(400, 5));
    once(
        "fold",
        () ->
            MethodHandles.foldArguments(divide, MethodHandles.insertArguments(divide, 0, 1000))
                .invoke(5));
    once("spread", () -> divide.asSpreader(int[].class, 2).invoke(new int[] {9, 3}));
    once("spread too few", () -> divide.asSpreader(int[].class, 2).invoke(new int[1]));
    once(
        "collect",
        () -> MethodHandles.identity(long[].class).asCollector(long[].class, 3).invoke(1, 2, 3));
    once(
        "bind every kind",
        () ->
            MethodHandles.insertArguments(
                    MethodHandles.identity(Object[].class)
                        .asCollector(Object[].class, 5)
                        .asType(
                            methodType(
                                Object[].class,
                                int.class,
                                long.class,
                                float.class,
                                double.class,
                                String.class)),
                    0,
                    1,
                    2L,
                    3f,
                    4d,
                    "five")
                .invoke());
    once(
        "explicit cast",
        () ->
            all(
                MethodHandles.explicitCastArguments(same, methodType(byte.class, double.class))
                    .invoke(200.7),
                MethodHandles.explicitCastArguments(same, methodType(boolean.class, int.class))
                    .invoke(2)));
    once(
        "catch",
        () ->
            MethodHandles.catchException(
                    divide,
                    ArithmeticException.class,
                    MethodHandles.dropArguments(
                        MethodHandles.constant(int.class, -1), 0, Throwable.class))
                .invoke(1, 0));
    MethodHandle careful =
        MethodHandles.tryFinally(divide, find("cleanUp", int.class, Throwable.class, int.class));
    once("finally", () -> all(careful.invoke(6, 3), outcome(() -> careful.invoke(1, 0))));
    once(
        "loop",
        () ->
            MethodHandles.countedLoop(
                    MethodHandles.constant(int.class, 3),
                    MethodHandles.constant(int.class, 800),
                    MethodHandles.dropArguments(half, 1, int.class))
                .invoke());
    MethodHandle choice = MethodHandles.tableSwitch(same, half, guarded);
    once("switch", () -> all(choice.invoke(1), choice.invoke(7)));
    once(
        "arrays",
        () ->
            MethodHandles.arrayElementGetter(int[].class)
                .invoke(MethodHandles.arrayConstructor(int[].class).invoke(2), 2));
    once("invoker", () -> MethodHandles.exactInvoker(half.type()).invoke(half, 12));
    once(
        "as an interface",
        () -> MethodHandleProxies.asInterfaceInstance(IntUnaryOperator.class, half).applyAsInt(14));

    for (int target = 2; target < 5; target++) {
      repeat("mutable site", AdaptedHandles::readSite);
      SITE.setTarget(MethodHandles.constant(int.class, target));
    }
    var site = new VolatileCallSite(same);
    site.setTarget(half);
    once("volatile site", () -> site.dynamicInvoker().invoke(16));
    SwitchPoint point = new SwitchPoint();
    MethodHandle switched = point.guardWithTest(same, half);
    once("switch point", () -> switched.invoke(18));
    SwitchPoint.invalidateAll(new SwitchPoint[] {point});
    once("invalidated", () -> switched.invoke(18));
  }
}
