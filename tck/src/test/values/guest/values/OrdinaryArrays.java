package guest.values;

import guest.values.Samples.Point;
import java.io.Serializable;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;

/** Prints what arrays of values do where they are like any others, to compare with HotSpot. */
public final class OrdinaryArrays {
  private static final StringBuilder LINE = new StringBuilder();

  public static void main(String[] arguments) {
    for (IntFunction<?> make : Samples.ALL) {
      for (Object[] array : Samples.arraysOf(4, make.apply(0))) {
        LINE.setLength(0);
        for (int i = 0; i < array.length; i++) {
          array[i] = make.apply(i);
        }
        types(array);
        bounds(array);
        copies(array, make);
        library(array);
        System.out.println(LINE);
      }
    }
  }

  private static void show(Callable<?> action) {
    Object result;
    try {
      result = action.call();
    } catch (Exception e) {
      result = e;
    }
    LINE.append(Arrays.deepToString(new Object[] {result})).append('\n');
  }

  private static void types(Object[] array) {
    show(() -> List.of(array.getClass(), array.clone().getClass(), array.length));
    show(
        () ->
            List.of(
                array instanceof Point[],
                array instanceof Serializable[],
                array instanceof Record[]));
    show(() -> array.getClass().isInstance(array) && array instanceof Cloneable);
    show(() -> array[0] = "text");
    Object[] rows = (Object[]) Array.newInstance(array.getClass().getComponentType(), 2, 1);
    rows[1] = array;
    show(() -> rows);
    show(() -> rows[1] == array);
  }

  private static void bounds(Object[] array) {
    show(() -> array[4]);
    show(() -> array[-1] = null);
    show(() -> Array.get(array, 4));
    show(() -> Array.getInt(array, 0));
    show(() -> List.of(Array.getLength(array), Array.get(array, 3)));
    show(
        () -> {
          Array.set(array, 3, "text");
          return array;
        });
    for (int[] range :
        new int[][] {
          {-1, 0, 1},
          {0, -1, 1},
          {0, 0, -1},
          {3, 0, 2},
          {0, 3, 2},
          {4, 4, 0},
          {1, 1, Integer.MAX_VALUE}
        }) {
      copy(array, range[0], array.clone(), range[1], range[2]);
    }
  }

  private static void copy(Object source, int from, Object target, int to, int length) {
    show(
        () -> {
          System.arraycopy(source, from, target, to, length);
          return "copied";
        });
    show(() -> target);
  }

  private static void copies(Object[] array, IntFunction<?> make) {
    Object[] overlapping = array.clone();
    copy(overlapping, 0, overlapping, 1, 3);
    copy(overlapping, 2, overlapping, 0, 2);
    copy(array, 1, new Object[3], 0, 3);
    copy(array, 0, new String[1], 0, 1);
    copy(array, 0, new int[1], 0, 1);
    copy(new Object[] {make.apply(9), "text", make.apply(9)}, 0, array.clone(), 1, 3);
    for (Object[] other : Samples.arraysOf(4, make.apply(7))) {
      copy(array, 1, other, 0, 2);
    }
    show(() -> Arrays.copyOf(array, 5));
    show(() -> Arrays.copyOfRange(array, 2, 3));
    show(() -> Arrays.copyOf(array, 3, Object[].class));
  }

  private static void library(Object[] array) {
    Object[] changed = array.clone();
    Arrays.sort(changed, Comparator.comparing(Object::toString).reversed());
    show(() -> changed);
    Arrays.fill(changed, 1, 3, array[3]);
    show(() -> Arrays.mismatch(array, changed));
    show(() -> Arrays.stream(changed).skip(1).toList());
    show(() -> new ArrayList<>(Arrays.asList(array)).toArray(changed));
    show(() -> new CopyOnWriteArrayList<>(array));
    show(() -> new AtomicReferenceArray<>(array));
    show(() -> String.format("%4$s %1$s", array));
    Class<?>[] four = Collections.nCopies(4, Object.class).toArray(new Class<?>[0]);
    show(() -> List.class.getMethod("of", four).invoke(null, array));
    show(() -> spread(MethodHandles.lookup().unreflect(List.class.getMethod("of", four)), array));
  }

  private static Object spread(MethodHandle handle, Object[] array) {
    try {
      return handle.invokeWithArguments(array);
    } catch (Throwable e) {
      return e;
    }
  }
}
