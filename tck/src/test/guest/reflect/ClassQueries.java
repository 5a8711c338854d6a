package guest.reflect;

import static guest.support.Cases.all;
import static guest.support.Cases.once;
import static guest.support.Cases.outcome;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What a {@code Class} says about itself, for every sort of type. */
public class ClassQueries {
  sealed interface Shape<T extends Comparable<T>> permits Square, Colour {}

  record Square(int side, List<String> labels) implements Shape<String> {}

  enum Colour implements Shape<Integer> {
    RED {},
    GREEN
  }

  protected abstract class Inner extends ArrayList<int[]> implements Runnable, Cloneable {}

  private @interface Note {}

  private static final Object IN_INITIALIZER = new Object() {};
  private final Object inConstructor;

  ClassQueries() {
    inConstructor = new Object() {};
  }

  static String attemptForName(Class<?> type) {
    return outcome(() -> Class.forName(type.getName()) == type);
  }

  public static void main(String[] args) {
    class Local {}
    List<Class<?>> types =
        List.of(
            Object.class,
            int.class,
            void.class,
            int[].class,
            Inner[][].class,
            Note[].class,
            Shape.class,
            Square.class,
            Colour.class,
            Colour.RED.getClass(),
            Inner.class,
            Note.class,
            Local.class,
            IN_INITIALIZER.getClass(),
            new ClassQueries().inConstructor.getClass(),
            Map.Entry.class);
    for (Class<?> t : types) {
      once(
          t.getName(),
          () ->
              all(
                  t.getSimpleName(),
                  t.getCanonicalName(),
                  t.descriptorString(),
                  t.getPackageName(),
                  t.toGenericString(),
                  attemptForName(t)));
      once(
          "  flags",
          () ->
              all(
                  t.getModifiers(),
                  t.accessFlags(),
                  t.isInterface(),
                  t.isArray(),
                  t.isPrimitive(),
                  t.isEnum(),
                  t.isRecord(),
                  t.isAnnotation(),
                  t.isSealed(),
                  t.isSynthetic(),
                  t.desiredAssertionStatus()));
      once(
          "  supertypes",
          () ->
              all(
                  t.getSuperclass(),
                  t.getInterfaces(),
                  t.getGenericSuperclass(),
                  t.getGenericInterfaces(),
                  t.getComponentType()));
      once(
          "  nesting",
          () ->
              all(
                  t.getDeclaringClass(),
                  t.getEnclosingClass(),
                  t.getEnclosingMethod(),
                  t.getEnclosingConstructor(),
                  t.isAnonymousClass(),
                  t.isLocalClass(),
                  t.isMemberClass()));
      once(
          "  parts",
          () ->
              all(
                  t.getPermittedSubclasses(),
                  t.getRecordComponents(),
                  t.getEnumConstants(),
                  t.getSigners()));
      once(
          "  assignable from",
          () ->
              types.stream()
                  .map(other -> t.isAssignableFrom(other) ? "1" : "0")
                  .collect(Collectors.joining()));
    }
    once(
        "declared",
        () ->
            Arrays.stream(ClassQueries.class.getDeclaredClasses())
                .map(Class::getSimpleName)
                .sorted()
                .toList());
    once(
        "component",
        () ->
            all(
                Square.class.getRecordComponents()[1].getGenericType(),
                Square.class.getRecordComponents()[1].getAccessor()));
    once(
        "code source",
        () ->
            all(
                ClassQueries.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .getProtocol(),
                String.class.getProtectionDomain().getCodeSource()));
    once("interfaces are a copy", () -> Inner.class.getInterfaces() != Inner.class.getInterfaces());
  }
}
