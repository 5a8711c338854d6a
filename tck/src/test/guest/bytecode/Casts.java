package guest.bytecode;

import static guest.support.Cases.all;

import guest.support.Tables;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;

/** {@code checkcast} and {@code instanceof} over classes, interfaces and covariant arrays. */
public class Casts {
  interface Marker {}

  interface Derived extends Marker {}

  static class Parent {}

  static class Child extends Parent implements Derived, Cloneable {}

  static final class Leaf extends Child implements Serializable {}

  private static final List<Object> VALUES =
      Arrays.asList(
          new Leaf(),
          new Child(),
          new Parent(),
          null,
          new Object(),
          "text",
          1,
          new int[0],
          new byte[0],
          new boolean[0],
          new int[0][],
          new Object[0],
          new Leaf[0],
          new Derived[0],
          new Child[0][],
          new Serializable[0],
          new java.sql.Date(0));

  static boolean[] classes(Object value) {
    return new boolean[] {
      value instanceof Object,
      value instanceof Parent,
      value instanceof Child,
      value instanceof Leaf,
      value instanceof Marker,
      value instanceof Derived,
      value instanceof Cloneable,
      value instanceof Serializable,
      value instanceof Comparable
    };
  }

  static boolean[] arrays(Object value) {
    return new boolean[] {
      value instanceof int[],
      value instanceof byte[],
      value instanceof Object[],
      value instanceof Parent[],
      value instanceof Marker[],
      value instanceof Cloneable[],
      value instanceof Serializable[],
      value instanceof Object[][],
      value instanceof Marker[][]
    };
  }

  public static void main(String[] args) {
    Tables.each("classes", VALUES, Casts::classes);
    Tables.each("arrays", VALUES, Casts::arrays);
    Tables.each("to a class", VALUES, value -> (Child) value != null);
    Tables.each("to an interface", VALUES, value -> (Marker) value != null);
    Tables.each("to String", VALUES, value -> (String) value != null);
    Tables.each("to Cloneable", VALUES, value -> (Cloneable) value != null);
    Tables.each("to an array", VALUES, value -> (Marker[]) value != null);
    Tables.each("to a primitive array", VALUES, value -> (byte[]) value != null);
    Tables.each("getClass", VALUES, Object::getClass);
    Tables.each(
        "isInstance",
        VALUES,
        value ->
            all(
                Marker.class.isInstance(value),
                Object[].class.isInstance(value),
                int.class.isInstance(value)));
    Tables.each("Class.cast", VALUES, value -> Parent.class.cast(value) != null);
  }
}
