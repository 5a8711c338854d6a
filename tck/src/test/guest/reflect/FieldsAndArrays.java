package guest.reflect;

import static guest.support.Cases.all;
import static guest.support.Cases.attempt;
import static guest.support.Cases.once;
import static guest.support.Cases.outcome;

import guest.support.Cases;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;

/** Reading and writing through {@code Field} and {@code Array}. */
public class FieldsAndArrays {
  static class Holder {
    static final int CONSTANT = 1;
    static String shared = "shared";
    static volatile long counter = 2;
    final int fixed = Integer.parseInt("3");
    boolean z = true;
    byte b = -4;
    char c = 'c';
    short s = -5;
    volatile int i = 6;
    long j = 7;
    float f = 8.5f;
    double d = 9.5;
    Number number = 10;
  }

  record Frozen(int value) {}

  private static final Object[] VALUES = {
    true, (byte) 1, 'b', (short) 3, 4, 5L, 6f, 7d, "text", null
  };

  static String kindOfOutcome(Cases.Case body) {
    return outcome(body).replaceAll("threw java.lang.(\\w+).*", "$1");
  }

  public static void main(String[] args) throws ReflectiveOperationException {
    for (Field field : Holder.class.getDeclaredFields()) {
      Holder holder = new Holder();
      once(field.getName(), () -> all(field.get(holder), outcome(() -> field.getLong(holder))));
      once(
          "  set",
          () ->
              Arrays.stream(VALUES)
                  .map(
                      value ->
                          kindOfOutcome(
                              () -> {
                                field.set(holder, value);
                                return field.get(holder);
                              }))
                  .toList());
    }
    Field fixed = Holder.class.getDeclaredField("fixed");
    fixed.setAccessible(true);
    once(
        "final, made accessible",
        () -> {
          Holder holder = new Holder();
          fixed.setInt(holder, 30);
          return holder.fixed;
        });
    once("wrong holder", () -> fixed.get("text"));
    once("null holder", () -> fixed.get(null));
    Field component = Frozen.class.getDeclaredField("value");
    component.setAccessible(true);
    attempt("record", () -> component.set(new Frozen(1), 2));

    for (Class<?> type :
        List.of(
            boolean.class,
            byte.class,
            char.class,
            short.class,
            int.class,
            long.class,
            float.class,
            double.class,
            Number.class)) {
      Object array = Array.newInstance(type, 1);
      once(
          type + "[]",
          () ->
              Arrays.stream(VALUES)
                  .map(
                      value ->
                          kindOfOutcome(
                              () -> {
                                Array.set(array, 0, value);
                                return Array.get(array, 0);
                              }))
                  .toList());
      once(
          "  typed",
          () ->
              all(
                  Array.getLength(array),
                  kindOfOutcome(() -> Array.getInt(array, 0)),
                  kindOfOutcome(() -> Array.getDouble(array, 0)),
                  kindOfOutcome(
                      () -> {
                        Array.setShort(array, 0, (short) 9);
                        return array;
                      }),
                  kindOfOutcome(() -> Array.get(array, 1))));
    }
    once("dimensions", () -> Array.newInstance(String[].class, 2, 1));
    once("negative", () -> Array.newInstance(int.class, -2));
    once("of void", () -> kindOfOutcome(() -> Array.newInstance(void.class, 1)));
    once("no dimensions", () -> kindOfOutcome(() -> Array.newInstance(int.class, new int[0])));
    once(
        "too many dimensions",
        () -> kindOfOutcome(() -> Array.newInstance(int[].class, new int[255])));
    once("no array", () -> Array.getLength("text"));
  }
}
