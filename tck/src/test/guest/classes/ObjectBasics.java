package guest.classes;

import static guest.support.Cases.all;
import static guest.support.Cases.once;
import static guest.support.Cases.repeat;

import guest.support.Tables;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Identity, cloning and interning. */
public class ObjectBasics {
  static class Sheep implements Cloneable {
    final long tag = 1L << 40;
    byte age = 3;
    int[] wool = {1};

    Sheep copy() throws CloneNotSupportedException {
      return (Sheep) clone();
    }
  }

  static class Lamb extends Sheep {
    volatile double weight = 2.5;
  }

  static class Unique {
    Object copy() throws CloneNotSupportedException {
      return clone();
    }
  }

  static class Elsewhere {
    static String literal() {
      return "a literal";
    }
  }

  public static void main(String[] args) {
    Lamb lamb = new Lamb();
    repeat(
        "clone",
        () -> {
          Lamb copy = (Lamb) lamb.copy();
          copy.age++;
          return all(
              copy != lamb, copy.tag, copy.age, lamb.age, copy.weight, copy.wool == lamb.wool);
        });
    once(
        "a clone has its own monitor and hash",
        () -> {
          synchronized (lamb) {
            int hash = lamb.hashCode();
            return all(
                Thread.holdsLock(lamb.copy()),
                lamb.copy().hashCode() != hash || lamb.copy().hashCode() != hash);
          }
        });
    once("not cloneable", () -> new Unique().copy());
    Tables.each(
        "stable hash",
        Arrays.asList(new Object(), lamb, new int[0], Lamb.class, TimeUnit.DAYS, null),
        each ->
            all(
                Objects.hashCode(each) == System.identityHashCode(each),
                System.identityHashCode(each) >= 0));
    once(
        "hashes are spread",
        () ->
            Stream.generate(Object::new).limit(1000).map(Object::hashCode).distinct().count()
                > 990);
    repeat("literals are shared", () -> Elsewhere.literal() == "a literal");
    once(
        "intern",
        () -> {
          String fresh = new StringBuilder("first seen ").append("at run time").toString();
          return all(
              fresh.intern() == fresh,
              new String(fresh).intern() == fresh,
              new String("a literal").intern() == Elsewhere.literal(),
              new String("\u20ac").intern() == "\u20ac");
        });
    once(
        "names are interned",
        () ->
            all(
                Lamb.class.getName() == "guest.classes.ObjectBasics$Lamb",
                Lamb.class.getDeclaredField("weight").getName() == "weight"));
    repeat(
        "boxes",
        () ->
            all(
                Integer.valueOf(127) == (Integer) (124 + lamb.age),
                Integer.valueOf(1000) == (Integer) (997 + lamb.age)));
  }
}
