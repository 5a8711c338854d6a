package guest.classes;

import static guest.support.Cases.once;
import static guest.support.Cases.repeat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import guest.support.ClassBytes;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** When a class is verified, what that loads, and the loader constraints that linking imposes. */
public class Linking {
  private static final String PREFIX = "guest.classes.Linking$";

  public static class Animal {}

  public static class Cat extends Animal {}

  public static class Pebble {}

  public static class Unneeded implements Runnable {
    @Override
    public void run() {}
  }

  public static class Keeper {
    static {
      System.out.println("Keeper is initialized");
    }

    static Animal adopt() {
      Runnable anInterfaceTakesAnything = new Unneeded();
      anInterfaceTakesAnything.run();
      return new Cat();
    }
  }

  public static class Heir extends Keeper {}

  public static class Shelter {
    public static Animal resident;

    public void take(Animal animal) {}
  }

  public static class Annex extends Shelter {
    @Override
    public void take(Animal animal) {}
  }

  public static class Visitor {
    public static Object viaField() {
      return Shelter.resident;
    }

    public static Object viaHandle() throws ReflectiveOperationException {
      return MethodHandles.lookup().findStaticGetter(Shelter.class, "resident", Animal.class);
    }
  }

  /** Defines its own copies of some classes, in which {@code Pebble} may take Cat's superclass. */
  static class Own extends ClassLoader {
    final List<String> asked = new ArrayList<>();
    final Set<String> copied;
    boolean spoilsCat;

    Own(String... copied) {
      this.copied = Set.of(copied);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      String simpleName = name.replace(PREFIX, "");
      if (!copied.contains(simpleName)) {
        return super.loadClass(name, resolve);
      }
      asked.add(simpleName);
      byte[] bytes = ClassBytes.of(name);
      if (spoilsCat && simpleName.equals("Cat")) {
        bytes = new String(bytes, ISO_8859_1).replace("$Animal", "$Pebble").getBytes(ISO_8859_1);
      }
      return defineClass(name, bytes, 0, bytes.length);
    }

    Class<?> find(String simpleName, boolean initialize) throws ClassNotFoundException {
      return Class.forName(PREFIX + simpleName, initialize, this);
    }
  }

  static void verification(boolean spoilsCat) throws ClassNotFoundException {
    Own loader = new Own("Keeper", "Heir", "Animal", "Cat", "Unneeded");
    loader.spoilsCat = spoilsCat;
    Class<?> heir = loader.find("Heir", false);
    once("loaded", () -> loader.asked);
    once("reflected on", () -> heir.getDeclaredFields().length);
    once("linked", () -> loader.asked);
    repeat("initialized", 2, () -> loader.find("Heir", true));
  }

  static void constraints() throws ReflectiveOperationException {
    Own early = new Own("Annex", "Animal");
    once("two classes", () -> early.find("Animal", false) == Animal.class);
    once("overrider loads", () -> early.find("Annex", false));
    once("overrider links", () -> early.find("Annex", true));

    Own late = new Own("Annex", "Animal");
    once("overrider first", () -> late.find("Annex", true));
    once("second class after it", () -> late.find("Animal", false));

    for (String way : List.of("viaField", "viaHandle")) {
      Own loader = new Own("Visitor", "Animal");
      loader.find("Animal", false);
      Class<?> visitor = loader.find("Visitor", true);
      try {
        System.out.println(way + ": " + visitor.getMethod(way).invoke(null));
      } catch (InvocationTargetException e) {
        System.out.println(way + ": " + e.getCause().getClass());
      }
    }
  }

  public static void main(String[] args) throws ReflectiveOperationException {
    verification(false);
    verification(true);
    constraints();
  }
}
