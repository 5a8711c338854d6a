package guest.classes;

import static guest.support.Cases.all;

import guest.support.Tables;
import guest.support.Targets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Virtual, interface and super calls, from one receiver class to many. */
public class Dispatch {
  interface Named {
    default String name() {
      return secret();
    }

    private String secret() {
      return "Named";
    }

    @Override
    String toString();
  }

  interface Refined extends Named {
    @Override
    default String name() {
      return "Refined " + Named.super.name();
    }
  }

  interface Unrefined extends Named {}

  abstract static class Animal implements Unrefined {
    Object covariant() {
      return "Animal";
    }

    private String own() {
      return "Animal's own";
    }

    @Override
    public String toString() {
      return own();
    }
  }

  static class Cat extends Animal {
    String own() {
      return "Cat's own";
    }
  }

  static class Dog extends Animal implements Refined {
    @Override
    String covariant() {
      return "Dog " + super.covariant();
    }
  }

  static class Puppy extends Dog implements Named {}

  static class Fox extends Puppy {
    @Override
    public String name() {
      return "Fox " + super.name();
    }
  }

  static class Outsider {
    public String name() {
      return "Outsider";
    }

    @Override
    public String toString() {
      return "inherits its implementation";
    }
  }

  static class Adopted extends Outsider implements Refined {}

  static class OtherPackage extends Targets.Base {
    int packagePrivate() {
      return 10;
    }
  }

  static class Deeper extends OtherPackage {
    @Override
    public int packagePrivate() {
      return 20;
    }
  }

  public static void main(String[] args) {
    List<Named> seen = new ArrayList<>();
    for (Named next :
        Arrays.asList(
            new Cat(),
            new Dog(),
            new Puppy(),
            new Fox(),
            new Adopted(),
            new Cat() {},
            new Fox() {},
            null)) {
      seen.add(next);
      Tables.each("interface", seen, named -> named.name());
      Tables.each(
          "virtual", seen, named -> named instanceof Adopted ? "" : ((Animal) named).covariant());
    }
    Tables.each("Object's method", seen, named -> named.toString());
    Tables.each(
        "package-private",
        List.of(new OtherPackage(), new Deeper()),
        each -> all(each.packagePrivate(), Targets.packagePrivateOf(each)));
    Tables.each(
        "arrays as receivers",
        List.of(new int[0], new String[0], new Object(), "text"),
        each ->
            all(
                each.equals(each),
                each.hashCode() == System.identityHashCode(each),
                each.toString().startsWith(each.getClass().getName())));
  }
}
