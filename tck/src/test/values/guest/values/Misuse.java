package guest.values;

import static guest.support.Checks.equal;
import static guest.support.Checks.fails;

import dev.granita.value.LooselyConsistent;
import dev.granita.value.NullRestricted;
import dev.granita.value.ValueClass;
import guest.values.Samples.Point;
import java.util.List;
import java.util.Objects;
import java.util.Random;

/** A misused annotation is an error that names the class and the rule. */
public final class Misuse {
  private static void refused(String name, String rule) {
    String type = Misuse.class.getName() + "$" + name;
    for (int attempt = 0; attempt < 2; attempt++) {
      LinkageError error = fails(LinkageError.class, rule, () -> Class.forName(type));
      equal(true, error.getMessage().startsWith(type + ": "));
    }
  }

  @ValueClass
  static class Open {}

  @ValueClass
  interface Interface {}

  @ValueClass
  static final class Mutable {
    int count;
  }

  @ValueClass
  static final class Inheriting extends Random {
    private static final long serialVersionUID = 1;
  }

  @ValueClass
  enum Enumeration {}

  @LooselyConsistent
  record OnlyLoose() {}

  public static void ofClasses() {
    refused("Open", "must be a record or a final class");
    refused("Interface", "must be a record or a final class");
    refused("Mutable", "only final fields, and guest.values.Misuse$Mutable.count");
    refused("Inheriting", "only final fields");
    refused("Enumeration", "only final fields");
    refused("OnlyLoose", "only a @ValueClass can be @LooselyConsistent");
  }

  record OfString(@NullRestricted String text) {}

  record OfInt(@NullRestricted int number) {}

  record OfArray(@NullRestricted Point[] points) {}

  static final class OfStaticString {
    @NullRestricted static String text = "";
  }

  @ValueClass
  record Itself(@NullRestricted Itself next) {}

  @ValueClass
  record Hen(@NullRestricted Egg egg) {}

  @ValueClass
  record Egg(@NullRestricted Hen hen) {}

  public static void ofFieldTypes() {
    for (String name : List.of("OfString", "OfInt", "OfArray", "OfStaticString")) {
      refused(name, "must be of a value class type");
    }
    refused("Itself", "contain itself");
    fails(LinkageError.class, "contain itself", () -> Class.forName("guest.values.Misuse$Hen"));
  }

  static final class Never {
    @NullRestricted Point point;
  }

  static final class Late {
    @NullRestricted Point point = new Point(0, 0);
  }

  static final class Sometimes {
    @NullRestricted Point point;

    Sometimes(int choice) {
      if (choice > 0) {
        point = new Point(0, 0);
      }
      super();
    }
  }

  static final class OfAnother {
    @NullRestricted Point point;

    OfAnother(OfAnother other) {
      other.point = new Point(0, 0);
      super();
    }
  }

  static final class NeverStatic {
    @NullRestricted static Point point;
  }

  public static void ofAssignment() {
    for (String name : List.of("Never", "Late", "Sometimes", "OfAnother")) {
      refused(name, "field point must be assigned before super()");
    }
    refused("NeverStatic", "must be assigned by the static initializer");
  }

  @ValueClass
  record Leaking(int number) {
    Leaking {
      Objects.requireNonNull(number > 0 ? this : "");
    }
  }

  record LeakingHolder(@NullRestricted Point point) {
    LeakingHolder {
      Object alias = this;
      alias.toString();
    }
  }

  abstract static class Curious {
    Curious() {
      toString();
    }
  }

  @ValueClass
  static final class Watched extends Curious {}

  @ValueClass
  record LeakingLater(int number) {
    LeakingLater {
      first();
    }

    void first() {
      second();
    }

    void second() {
      first();
      Objects.requireNonNull(this);
    }
  }

  record Peeking(@NullRestricted Point point) {
    Peeking {
      point();
    }
  }

  enum Unassigned {
    ONE;

    @NullRestricted Point point;
  }

  public static void ofThis() {
    refused("LeakingLater", "field number before it passes this on");
    refused("Peeking", "field point before it reads it or returns");
    refused("Unassigned", "field point before it reads it or returns");
    refused("Leaking", "field number before it passes this on");
    refused("LeakingHolder", "field point before it passes this on");
    refused("Watched", "whose constructor passes this on");
  }

  @ValueClass
  static final class Intricate {
    @NullRestricted static final Intricate ZERO = new Intricate();
    static int made;

    final long first;
    final long second;
    final int parsed;
    @NullRestricted final Point point;

    Intricate() {
      this("0");
    }

    Intricate(String text) {
      switch (text.length()) {
        case 1 -> point = new Point(1, 1);
        default -> point = new Point(2, 2);
      }
      super();
      first = second = ++made;
      parsed =
          switch (made) {
            default -> {
              try {
                yield Integer.parseInt(text);
              } catch (NumberFormatException _) {
                yield -1;
              }
            }
          };
      toString();
    }
  }

  @ValueClass
  record Checked(@NullRestricted Point point) {
    Checked {
      check(point.x());
    }

    private void check(int number) {
      if (number < 0) {
        throw new IllegalArgumentException(getClass().getSimpleName());
      }
    }
  }

  @ValueClass
  static final class Derived {
    @NullRestricted final Point point;
    final int sum;

    Derived(Point given) {
      point = given;
      super();
      sum = sumFrom(point.y());
    }

    int sumFrom(int count) {
      return count == 0 ? point.x() : 1 + sumFrom(count - 1);
    }
  }

  enum Direction {
    UP(0, 1),
    RIGHT(1, 0) {};

    @NullRestricted final Point step;

    Direction(int x, int y) {
      step = new Point(x, y);
    }
  }

  public static void aConstructorMayCallHelpers() {
    equal(true, new Checked(new Point(1, 2)) == new Checked(new Point(1, 2)));
    fails(IllegalArgumentException.class, "Checked", () -> new Checked(new Point(-1, 0)));
    equal(5, new Derived(new Point(2, 3)).sum);
  }

  public static void anEnumNeedsNoSuper() {
    equal(new Point(0, 1), Direction.UP.step);
    equal(new Point(1, 0), Direction.RIGHT.step);
  }

  public static void intricateConstructorsAreNoMisuse() {
    equal(-1, new Intricate("none").parsed);
    equal(new Point(1, 1), Intricate.ZERO.point);
  }
}
