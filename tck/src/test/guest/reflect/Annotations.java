package guest.reflect;

import static guest.support.Cases.all;
import static guest.support.Cases.once;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Annotations in every place, which the JDK parses from raw bytes and the constant pool. */
public class Annotations {
  @Retention(RetentionPolicy.RUNTIME)
  @Inherited
  @interface Everything {
    boolean z() default true;

    byte b() default -1;

    char c() default '\u20ac';

    int i() default 1 << 20;

    long j() default 1L << 40;

    float f() default 0.5f;

    double d() default -0.25;

    String text() default "t\u00e9xt";

    Class<?> type() default int[].class;

    TimeUnit unit() default TimeUnit.DAYS;

    Tag[] tags() default @Tag("nested");
  }

  @Retention(RetentionPolicy.RUNTIME)
  @Repeatable(Tags.class)
  @interface Tag {
    String value();
  }

  @Retention(RetentionPolicy.RUNTIME)
  @interface Tags {
    Tag[] value();
  }

  @Retention(RetentionPolicy.RUNTIME)
  @java.lang.annotation.Target(ElementType.TYPE_USE)
  @interface OnType {
    int value();
  }

  @interface Invisible {}

  @Everything(
      i = 5,
      j = 6,
      f = 7,
      d = 8,
      type = Void.class,
      tags = {})
  @Tag("one")
  @Tag("two")
  @Invisible
  static class Annotated extends @OnType(1) Object {
    @Tag("field")
    List<@OnType(2) String> field;

    @Tag("constructor")
    Annotated(@Tag("argument") @OnType(3) int argument) {}

    @Tag("method")
    @OnType(4)
    String method(int plain, @Tag("second") int second) {
      return "";
    }
  }

  static class Heir extends Annotated {
    Heir() {
      super(0);
    }
  }

  record Pair(@Tag("component") @OnType(5) int left) {}

  public static void main(String[] args) throws ReflectiveOperationException {
    Everything everything = Heir.class.getAnnotation(Everything.class);
    Method[] elements = Everything.class.getDeclaredMethods();
    Arrays.sort(elements, Comparator.comparing(Method::getName));
    for (Method element : elements) {
      once(element.getName(), () -> all(element.invoke(everything), element.getDefaultValue()));
    }
    once(
        "class",
        () ->
            all(
                Annotated.class.getAnnotations().length,
                Heir.class.getAnnotations().length,
                Annotated.class.getAnnotationsByType(Tag.class),
                Annotated.class.getAnnotatedSuperclass()));
    Field field = Annotated.class.getDeclaredField("field");
    once("field", () -> all(field.getAnnotations(), field.getAnnotatedType()));
    Constructor<?> constructor = Annotated.class.getDeclaredConstructors()[0];
    once(
        "constructor",
        () ->
            all(
                constructor.getAnnotations(),
                constructor.getParameterAnnotations(),
                constructor.getAnnotatedParameterTypes()));
    Method method = Annotated.class.getDeclaredMethod("method", int.class, int.class);
    once(
        "method",
        () ->
            all(
                method.getAnnotations(),
                method.getParameterAnnotations(),
                method.getAnnotatedReturnType()));
    RecordComponent component = Pair.class.getRecordComponents()[0];
    once("component", () -> all(component.getAnnotations(), component.getAnnotatedType()));
    once("in the JDK", Runnable.class::getAnnotations);
    once("none", () -> all(int.class.getAnnotations(), Annotated[].class.getAnnotations()));
  }
}
